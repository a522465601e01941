import { usualSpelling } from '../../../api/contract/email.ts';
import { msg } from '../../../api/messages.ts';
import { DAY, MINUTE } from '../../platform/clock.ts';
import type { LetterKind } from '../../platform/mail/reference.ts';
import { withoutAddress } from '../../platform/mail/refusals.ts';
import type { Platform } from '../../platform/platform.ts';
import { newsletterCopies } from '../newsletter/index.ts';
import type { Notice, Provider, Report } from './providers/provider.ts';
import { countCall, type Tally } from './tallies.ts';
import { spendToken } from './tokens.ts';

const LETTER_KINDS: LetterKind[] = [newsletterCopies];

/** How long receiving servers try before they give a mail back. */
const BOUNCES_WITHIN = 5 * DAY;
const CLOCKS_DIFFER_BY = MINUTE;
const LONGEST_REASON = 500;

export async function recordReport(platform: Platform, provider: Provider, { notices, token }: Report): Promise<void> {
  const tally: Tally = { bounces: 0, complaints: 0, unmatched: 0 };
  async function recordAll(): Promise<void> {
    for (const notice of notices) {
      // A transaction each, so that a long batch holds no locks. If it breaks off, its repeat is harmless.
      const outcome = await platform.transaction(() => recordNotice(platform, notice));
      if (notice.kind === 'opt-out' || outcome === 'known') continue;
      tally[outcome === 'unmatched' ? outcome : (`${notice.kind}s` as const)]++;
    }
    await countCall(platform, provider, tally);
  }
  if (!token) return recordAll();
  await platform.transaction(async () => {
    if (await spendToken(platform, token)) await recordAll();
  });
}

async function recordNotice(platform: Platform, notice: Notice): ReturnType<LetterKind['record']> {
  const to = usualSpelling(notice.to.replace(/^[^<>]*<([^<>]+)>$/, '$1').trim());
  if (!to) return 'unmatched';
  const reference = notice.reference ?? (notice.returnedAt && (await soleReference(platform, to, notice.returnedAt)));
  const kind = LETTER_KINDS.find(({ name }) => reference?.startsWith(`${name}.`));
  if (!reference || !kind) return 'unmatched';
  const reason = withoutAddress(notice.reason, to)
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .slice(0, LONGEST_REASON);
  return kind.record(platform, reference, {
    kind: notice.kind,
    to,
    reason: reason || msg('It could not be delivered.'),
  });
}

/** The latest copy to that address, unless several companies mailed it and so any of them may be meant. */
async function soleReference(platform: Platform, to: string, returnedAt: Date): Promise<string | undefined> {
  const from = new Date(returnedAt.getTime() - BOUNCES_WITHIN);
  const until = new Date(returnedAt.getTime() + CLOCKS_DIFFER_BY);
  const copies = (await Promise.all(LETTER_KINDS.map((kind) => kind.copiesTo(platform, to, from, until)))).flat();
  return new Set(copies.map(({ companyId }) => companyId)).size === 1 ? copies[0]?.reference : undefined;
}
