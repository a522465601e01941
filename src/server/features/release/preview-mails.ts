import { and, eq, getTableColumns } from 'drizzle-orm';
import { msg } from '../../../api/messages.ts';
import { DAY } from '../../platform/clock.ts';
import { t } from '../../platform/languages/current.ts';
import { spellOut } from '../../platform/languages/dates.ts';
import { writeLetter } from '../../platform/mail/letter.ts';
import { queueMail } from '../../platform/mail/queue-mail.ts';
import type { Platform } from '../../platform/platform.ts';
import { hasAccess, memberships, reviewLinkFor, users } from '../accounts/index.ts';
import { agencyLetterhead, type Company, streamingOf } from '../companies/index.ts';
import { expectedAt, type Queue, type QueueEntry } from '../content/index.ts';
import { previewMails } from './tables.ts';

const MOST_LISTED = 10;

const SUBJECTS = {
  reminder: msg('Still to approve: {count, plural, =1 {“{title}”} other {# items}}'),
  approval: msg('Please approve: {count, plural, =1 {“{title}”} other {# items}}'),
  preview: msg('Coming up: {count, plural, =1 {“{title}”} other {# items}}'),
};

/** Sends each client one mail for all items that have just come within one or two days of release. */
export async function mailDuePreviews(platform: Platform, { company, entries }: Queue): Promise<void> {
  const { send_1_day_before, send_2_days_before } = streamingOf(company);
  const notices = [send_1_day_before && 1, send_2_days_before && 2].filter((days) => days !== false);
  const now = platform.clock.now().getTime();
  const due = entries.flatMap((entry) => {
    const { id: itemId, queuedAt } = entry.item;
    const left = (expectedAt(entry)?.getTime() ?? Number.POSITIVE_INFINITY) - now;
    return notices.flatMap((daysBefore) =>
      queuedAt && left <= daysBefore * DAY ? { itemId, queuedAt, daysBefore } : [],
    );
  });
  if (due.length === 0) return;

  await platform.transaction(async () => {
    const claimed = await platform.db.insert(previewMails).values(due).onConflictDoNothing().returning();
    const fresh = entries.filter(({ item }) => claimed.some(({ itemId }) => itemId === item.id));
    if (fresh.length > 0) await mailReviewLinks(platform, company, fresh);
  });
}

/** Resolves to the addresses that it wrote to. */
export async function mailReviewLinks(
  platform: Platform,
  company: Company,
  entries: QueueEntry[],
  { isReminder = false } = {},
): Promise<string[]> {
  const clients = await platform.db
    .select(getTableColumns(users))
    .from(memberships)
    .innerJoin(users, and(eq(users.id, memberships.userId), hasAccess))
    .where(eq(memberships.companyId, company.id));
  const needsApproval = entries.some(({ planned }) => planned.waitingFor === 'approval');
  const unlisted = entries.length - MOST_LISTED;
  const from = await agencyLetterhead(platform, company);
  for (const client of clients) {
    const url = await reviewLinkFor(platform, client, company);
    const letter = writeLetter(company.language, () => ({
      from,
      subject: t(SUBJECTS[isReminder ? 'reminder' : needsApproval ? 'approval' : 'preview'], {
        count: entries.length,
        title: entries[0]?.item.title ?? '',
      }),
      heading: needsApproval
        ? t('Waiting for your approval at {company}', { company: company.name })
        : t('Coming up at {company}', { company: company.name }),
      paragraphs: [
        ...entries.slice(0, MOST_LISTED).map((entry) => describe(entry, company)),
        ...(unlisted > 0 ? [t('And {count, number} more.', { count: unlisted })] : []),
      ],
      button: { label: needsApproval ? t('Read and approve') : t('Read the preview'), url },
      footnote: t('The link works for seven days without a password, so do not forward it.'),
    }));
    await queueMail(platform, { to: client.email, ...letter }, { about: [company.id] });
  }
  return clients.map(({ email }) => email);
}

function describe(entry: QueueEntry, { timeZone }: Company): string {
  const { title, description } = entry.item;
  const at = expectedAt(entry);
  const when = at && spellOut(at, timeZone, 'soon');
  const goesOut =
    when &&
    (entry.planned.waitingFor === 'approval'
      ? t('Goes out on {when}, if you approve it.', { when })
      : t('Goes out on {when}.', { when }));
  const missed = entry.missedPin && t('The time that was set for it has passed.');
  return [t('“{title}”', { title }), description, missed, goesOut].filter(Boolean).join('\n');
}
