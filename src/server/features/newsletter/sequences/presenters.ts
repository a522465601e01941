import { eq } from 'drizzle-orm';
import type { Sequence, SequenceLetter } from '../../../../api/contract/sequences.ts';
import { retold } from '../../../platform/languages/stored.ts';
import type { Platform } from '../../../platform/platform.ts';
import { presentNewsletters } from '../presenters.ts';
import { enrolments, type NewsletterRow } from '../tables.ts';
import { lettersOf } from './advance.ts';
import { itemOf } from './sequences.ts';
import { awaiting, type Context, countExpected } from './timing.ts';

export async function presentLetters(
  platform: Platform,
  context: Context,
  rows: NewsletterRow[],
): Promise<SequenceLetter[]> {
  const expected = context.sequence.startedAt ? await countExpected(platform, context) : 0;
  const ahead: number[] = [];
  for (const row of rows) ahead.push(await platform.db.$count(enrolments, awaiting(platform, context, row)));
  return (await presentNewsletters(platform, context.company, rows)).map((letter, index) => {
    const { id, version, subject, content, item_ids, items, receipts, clicks, delay, problem } = letter;
    return {
      ...{ id, version, subject, content, item_ids, items, receipts, clicks, delay, problem },
      delay_days: rows[index]?.delayDays ?? 0,
      waiting: expected + (ahead[index] ?? 0) + receipts.waiting + receipts.sending,
    };
  });
}

export async function presentSequence(platform: Platform, context: Context): Promise<Sequence> {
  const { id, name, trigger, itemId, isOn, startedAt, problem } = context.sequence;
  return {
    ...{ id, name, trigger },
    problem: retold(problem),
    company_name: context.company.name,
    item: itemId ? { id: itemId, title: (await itemOf(platform, context.sequence))?.title ?? null } : null,
    status: isOn ? 'on' : startedAt ? 'paused' : 'draft',
    people: await platform.db.$count(enrolments, eq(enrolments.sequenceId, id)),
    letters: await presentLetters(platform, context, await lettersOf(platform, id)),
  };
}
