import { and, eq } from 'drizzle-orm';
import { hasTrait } from '../../../../api/content-types.ts';
import type { SequenceFields } from '../../../../api/contract/sequences.ts';
import { msg } from '../../../../api/messages.ts';
import { MAX_SEQUENCES } from '../../../../api/sequences.ts';
import type { Staff } from '../../../http/caller.ts';
import { conflict, invalidField, notFound } from '../../../http/errors.ts';
import { only } from '../../../platform/database/database.ts';
import { recordEvent } from '../../../platform/events/events.ts';
import { t } from '../../../platform/languages/current.ts';
import { retold } from '../../../platform/languages/stored.ts';
import type { Platform } from '../../../platform/platform.ts';
import { type Company, companies, visibleTo, withCompanyLock } from '../../companies/index.ts';
import { headColumns, type ItemHead, items, SHARED_WITH_CLIENTS } from '../../content/index.ts';
import { obstacleInLetter } from '../drafts.ts';
import { sequenceSwitched } from '../events.ts';
import { enrolments, type SequenceRow, sequences } from '../tables.ts';
import { advanceSequencesJob, lettersOf, recallCopies } from './advance.ts';
import { removeLetter } from './letters.ts';
import type { Context } from './timing.ts';

/** The tenancy check for one sequence. In a transaction, it locks the row. */
export async function sequenceFor({ db }: Platform, staff: Staff, id: string): Promise<Context> {
  const [found] = await db
    .select({ sequence: sequences, company: companies })
    .from(sequences)
    .innerJoin(companies, eq(companies.id, sequences.companyId))
    .where(and(eq(sequences.id, id), visibleTo(staff)))
    .for('no key update', { of: sequences });
  if (!found) throw notFound('Sequence');
  return found;
}

type Start = Pick<SequenceRow, 'companyId' | 'trigger' | 'itemId'>;

export async function itemOf({ db }: Platform, { companyId, itemId }: Start): Promise<ItemHead | undefined> {
  if (!itemId) return undefined;
  const isIt = and(eq(items.companyId, companyId), eq(items.id, itemId), SHARED_WITH_CLIENTS);
  return (await db.select(headColumns).from(items).where(isIt))[0];
}

async function checkStart(platform: Platform, start: Start): Promise<void> {
  if (!start.itemId) return;
  if (start.trigger === 'subscribed') throw invalidField('item_id', msg('A sequence for new subscribers has no item.'));
  const item = await itemOf(platform, start);
  if (start.trigger === 'downloaded' && !(item && hasTrait(item.type, 'file'))) {
    throw invalidField('item_id', msg('Choose one of the company’s reports.'));
  }
  if (start.trigger === 'attended' && !(item && hasTrait(item.type, 'scheduled'))) {
    throw invalidField('item_id', msg('Choose one of the company’s events or webinars.'));
  }
}

export function createSequence(
  platform: Platform,
  company: Company,
  {
    id,
    name,
    trigger,
    item_id: itemId = null,
  }: Omit<SequenceFields, 'item_id'> & { id?: string; item_id?: string | null },
): Promise<SequenceRow> {
  const { db, clock } = platform;
  const values = { id, companyId: company.id, name, trigger, itemId, createdAt: clock.now() };
  return withCompanyLock(platform, company.id, async () => {
    if ((await db.$count(sequences, eq(sequences.companyId, company.id))) >= MAX_SEQUENCES) {
      throw conflict(
        'too_many_sequences',
        t('A company can have {max} sequences. Delete one first.', { max: MAX_SEQUENCES }),
      );
    }
    await checkStart(platform, values);
    return only(await db.insert(sequences).values(values).returning());
  });
}

/** Call it under the sequence's lock. */
export async function changeSequence(
  platform: Platform,
  context: Context,
  changes: Partial<SequenceFields> & { is_on?: boolean },
): Promise<SequenceRow> {
  const { db, clock, jobs } = platform;
  const { sequence } = context;
  const { id, companyId } = sequence;
  const { name = sequence.name, trigger = sequence.trigger, is_on: isOn = sequence.isOn } = changes;
  const { item_id: itemId = trigger === 'subscribed' ? null : sequence.itemId } = changes;
  let { startedAt, problem } = sequence;

  if (trigger !== sequence.trigger || itemId !== sequence.itemId) {
    if (await db.$count(enrolments, eq(enrolments.sequenceId, id))) {
      throw conflict(
        'has_started',
        msg('This sequence has started for some people, so what starts it stays. Make another.'),
      );
    }
    await checkStart(platform, { companyId, trigger, itemId });
    startedAt = null;
  }
  if (isOn) startedAt ??= clock.now();
  if (isOn !== sequence.isOn) {
    problem = null;
    if (isOn) {
      await mustBeReady(platform, context);
      await jobs.enqueue(advanceSequencesJob, {});
    } else await recallCopies(platform, id);
    await recordEvent(platform, sequenceSwitched, { companyId }, { name, isOn });
  }
  const changed = { name, trigger, itemId, isOn, startedAt, problem };
  return only(await db.update(sequences).set(changed).where(eq(sequences.id, id)).returning());
}

async function mustBeReady(platform: Platform, { company, sequence }: Context): Promise<void> {
  const letters = await lettersOf(platform, sequence.id);
  if (letters.length === 0) throw conflict('no_letters', msg('Add a letter before you switch the sequence on.'));
  for (const [index, newsletter] of letters.entries()) {
    const obstacle = await obstacleInLetter(platform, { company, newsletter });
    if (obstacle)
      throw conflict(
        'not_ready',
        t('Letter {number} cannot be sent. {reason}', { number: index + 1, reason: retold(obstacle.message) }),
      );
  }
}

/** Call it under the sequence's lock. */
export async function deleteSequence(platform: Platform, { id, companyId, name, isOn }: SequenceRow): Promise<void> {
  for (const letter of await lettersOf(platform, id)) await removeLetter(platform, letter);
  await platform.db.delete(sequences).where(eq(sequences.id, id));
  if (isOn) await recordEvent(platform, sequenceSwitched, { companyId }, { name, isOn: false });
}
