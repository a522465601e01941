import { and, eq, inArray } from 'drizzle-orm';
import type { Body } from '../../../api/contract/index.ts';
import { formatDate } from '../../../api/figures.ts';
import type { Staff } from '../../http/caller.ts';
import { notFound } from '../../http/errors.ts';
import { recordEvent } from '../../platform/events/events.ts';
import { t } from '../../platform/languages/current.ts';
import type { Platform } from '../../platform/platform.ts';
import { type Company, withCompanyLock } from '../companies/index.ts';
import { items } from '../content/index.ts';
import { itemAssigned } from './events.ts';
import { findTasks } from './find.ts';
import { assignments } from './tables.ts';
import { teamMember, tell } from './team.ts';

/** Only an item that changes hands is announced, so a repeat tells nobody twice. */
export function assign(
  platform: Platform,
  staff: Staff,
  company: Company,
  change: Body<'PATCH assignments/'>,
): Promise<void> {
  const { item_ids, owner_id, due_on } = change;
  return withCompanyLock(platform, company.id, async () => {
    const { items: tasks } = await findTasks(
      platform,
      and(eq(items.companyId, company.id), inArray(items.id, item_ids)),
    );
    if (tasks.length < new Set(item_ids).size) throw notFound('Item');
    const owner = owner_id ? await teamMember(platform, staff, company, 'owner_id', owner_id) : undefined;
    for (const task of tasks) {
      const set = {
        ownerId: owner_id === undefined ? (task.owner?.id ?? null) : owner_id,
        dueOn: due_on === undefined ? task.due_on : due_on,
      };
      await platform.db
        .insert(assignments)
        .values({ itemId: task.item_id, ...set })
        .onConflictDoUpdate({ target: assignments.itemId, set });
    }
    if (!owner) return;

    const handed = tasks.filter((task) => task.owner?.id !== owner.id);
    for (const { item_id: itemId } of handed)
      await recordEvent(platform, itemAssigned, { companyId: company.id }, { itemId, userId: owner.id });
    const [first, second] = handed;
    if (!first || owner.id === staff.userId) return;
    await tell(platform, company, owner, {
      subject: `${staff.name} assigned you ${second ? `${handed.length} items` : `“${first.title}”`}`,
      details: [
        ...(second ? handed.map(({ title }) => title) : []),
        due_on ? `Due ${formatDate(t, due_on, { dateStyle: 'full' })}.` : '',
      ],
      path: second ? '/admin/work' : first.path,
    });
  });
}
