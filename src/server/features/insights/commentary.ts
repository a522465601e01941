import { and, eq, type SQL } from 'drizzle-orm';
import type { Body } from '../../../api/contract/index.ts';
import type { Results } from '../../../api/contract/insights.ts';
import { conflict } from '../../http/errors.ts';
import { recordEvent } from '../../platform/events/events.ts';
import type { Platform } from '../../platform/platform.ts';
import { users } from '../accounts/index.ts';
import { type Company, withCompanyLock } from '../companies/index.ts';
import { commentaryChanged } from './events.ts';
import { commentaries } from './tables.ts';

function isOf(company: Company, month: string): SQL | undefined {
  return and(eq(commentaries.companyId, company.id), eq(commentaries.month, month));
}

export async function commentaryOn({ db }: Platform, company: Company, month: string): Promise<Results['commentary']> {
  const [found = null] = await db
    .select({ text: commentaries.text, author: users.name })
    .from(commentaries)
    .leftJoin(users, eq(users.id, commentaries.authorId))
    .where(isOf(company, month));
  return found;
}

export function writeCommentary(
  platform: Platform,
  authorId: string | null,
  company: Company,
  { month, text, replaces }: Omit<Body<'PUT results/commentary'>, 'company_name'>,
): Promise<void> {
  const { db } = platform;
  return withCompanyLock(platform, company.id, async () => {
    const current = await commentaryOn(platform, company, month);
    const stored = current?.text ?? '';
    if (stored === text) return;
    if (replaces !== undefined && replaces !== stored) {
      throw conflict('changed', `${current?.author ?? 'A colleague'} has changed the commentary since you opened it.`);
    }
    await db.delete(commentaries).where(isOf(company, month));
    if (text) await db.insert(commentaries).values({ companyId: company.id, month, text, authorId });
    await recordEvent(platform, commentaryChanged, { companyId: company.id }, { month, isRemoved: !text });
  });
}
