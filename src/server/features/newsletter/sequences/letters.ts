// The commands here are called under the sequence's lock.

import { eq } from 'drizzle-orm';
import type { LetterFields } from '../../../../api/contract/sequences.ts';
import { msg } from '../../../../api/messages.ts';
import { MAX_SEQUENCE_LETTERS } from '../../../../api/sequences.ts';
import { conflict, invalidField } from '../../../http/errors.ts';
import { t } from '../../../platform/languages/current.ts';
import type { Platform } from '../../../platform/platform.ts';
import { readyToMail } from '../clicks/links.ts';
import { skipWaiting, updateNewsletter } from '../drafts.ts';
import { faultOf, refusalOf } from '../letters/faults.ts';
import { type NewsletterRow, NO_TROUBLE, newsletters } from '../tables.ts';
import { createDraft, editDraft, mustBeVersion } from '../versions.ts';
import { lettersOf } from './advance.ts';
import type { Context } from './timing.ts';

/** A sequence that is on may send it within a minute, so it takes no unfinished letter. */
async function checkLetter(platform: Platform, { company, sequence }: Context, letter: NewsletterRow): Promise<void> {
  const others = (await lettersOf(platform, sequence.id)).filter(({ id }) => id !== letter.id);
  if (others.length >= MAX_SEQUENCE_LETTERS) {
    throw conflict('too_many_letters', t('A sequence can have {max} letters.', { max: MAX_SEQUENCE_LETTERS }));
  }
  if (others.some(({ delayDays }) => delayDays === letter.delayDays)) {
    throw invalidField('delay_days', msg('Another letter of this sequence goes on that day.'));
  }
  const fault = sequence.isOn && (await faultOf(platform, company, letter));
  if (fault) throw refusalOf(fault);
}

export async function addLetter(
  platform: Platform,
  context: Context,
  { delay_days: delayDays, ...wording }: LetterFields & { id?: string; delay_days: number },
  author: string,
): Promise<NewsletterRow> {
  const draft = await createDraft(platform, context.company, wording, author);
  // Between its recipients a letter rests as `sent`, so that no call for drafts can change or send it.
  const letter = await updateNewsletter(platform, draft, {
    sequenceId: context.sequence.id,
    delayDays,
    status: 'sent',
  });
  await checkLetter(platform, context, letter);
  return letter;
}

export async function changeLetter(
  platform: Platform,
  context: Context,
  before: NewsletterRow,
  { delay_days: delayDays, ...wording }: LetterFields,
  author: string,
): Promise<NewsletterRow> {
  let letter = await editDraft(platform, before, wording, author);
  if (delayDays !== undefined && delayDays !== before.delayDays) {
    mustBeVersion(before, wording.version);
    letter = await updateNewsletter(platform, letter, { delayDays, version: before.version + 1 });
  }
  await checkLetter(platform, context, letter);
  if (letter.status !== 'sending' || !context.sequence.isOn) return letter;
  return updateNewsletter(platform, letter, { mail: await readyToMail(platform, context.company, letter) });
}

/** One that has been sent is kept out of sight, since its receipts are what a late complaint is matched with. */
export async function removeLetter(platform: Platform, letter: NewsletterRow): Promise<void> {
  if (letter.mail) {
    await updateNewsletter(platform, letter, { delayDays: null, status: 'stopped', ...NO_TROUBLE });
    await skipWaiting(platform, letter);
  } else await platform.db.delete(newsletters).where(eq(newsletters.id, letter.id));
}
