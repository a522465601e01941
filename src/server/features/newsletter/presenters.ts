import { and, count, desc, eq, inArray } from 'drizzle-orm';
import type { Reply } from '../../../api/contract/index.ts';
import type { Newsletter, NewsletterVersion } from '../../../api/contract/newsletter.ts';
import type { Window } from '../../http/paging.ts';
import { retold } from '../../platform/languages/stored.ts';
import type { Platform } from '../../platform/platform.ts';
import { contacts } from '../audience/index.ts';
import { type Company, visibleTypes } from '../companies/index.ts';
import { items, SHARED_WITH_CLIENTS } from '../content/index.ts';
import { clicksByLink, peopleWhoClicked } from './clicks/report.ts';
import type { Found } from './drafts.ts';
import { presentContent } from './letters/content.ts';
import { namedBy, subscribersOf } from './segments.ts';
import { newsletterOf } from './settings.ts';
import { type NewsletterRow, newsletterVersions, receipts } from './tables.ts';

const NO_RECEIPTS = { waiting: 0, sending: 0, sent: 0, skipped: 0, bounced: 0, complained: 0, failed: 0, unknown: 0 };

export async function presentNewsletters(
  platform: Platform,
  company: Company,
  rows: NewsletterRow[],
): Promise<Newsletter[]> {
  const ids = rows.map(({ id }) => id);
  const tallies = await platform.db
    .select({ id: receipts.newsletterId, state: receipts.state, count: count() })
    .from(receipts)
    .where(inArray(receipts.newsletterId, ids))
    .groupBy(receipts.newsletterId, receipts.state);
  const wordingOf = await wordingPresenter(platform, company, rows);
  const delays: Newsletter['delay'][] = [];
  for (const row of rows) delays.push(await delayOf(platform, row));

  const clickers = await peopleWhoClicked(platform, ids);
  const receiptsOf = (row: NewsletterRow): Newsletter['receipts'] => ({
    ...NO_RECEIPTS,
    ...Object.fromEntries(tallies.filter(({ id }) => id === row.id).map(({ state, count }) => [state, count])),
  });

  return rows.map((row, index) => ({
    ...wordingOf(row),
    id: row.id,
    company_name: company.name,
    status: row.status,
    is_digest: row.isDigest,
    send_at: row.sendAt?.toISOString() ?? null,
    outbox_only: row.outboxOnly,
    problem: retold(row.problem),
    delay: delays[index] ?? null,
    receipts: receiptsOf(row),
    clicks: clickers.has(row.id) ? withShare(clickers.get(row.id) ?? 0, receiptsOf(row)) : null,
    created_at: row.createdAt.toISOString(),
  }));
}

/** The share is of the copies that arrived, or may have. */
function withShare(
  people: number,
  { sent, complained, unknown }: Newsletter['receipts'],
): NonNullable<Newsletter['clicks']> {
  return { people, share: people && people / Math.max(people, sent + complained + unknown) };
}

export async function presentClicks(
  platform: Platform,
  { id, clicks, receipts }: Newsletter,
): Promise<Reply<'GET newsletter/{newsletter_id}/clicks'>> {
  const links = await clicksByLink(platform, id);
  return {
    ...withShare(clicks?.people ?? 0, receipts),
    links: links.map((link) => ({ ...link, ...withShare(link.people, receipts) })),
  };
}

async function delayOf({ db, clock }: Platform, row: NewsletterRow): Promise<Newsletter['delay']> {
  if (row.status !== 'sending') return null;
  if (row.pausedUntil)
    return { is_paused: true, reason: retold(row.pauseReason ?? ''), until: row.pausedUntil.toISOString() };
  // Untried recipients sort first, so a problem on the next receipt means that only rejected copies are left.
  const [next] = await db
    .select()
    .from(receipts)
    .where(and(eq(receipts.newsletterId, row.id), eq(receipts.state, 'waiting')))
    .orderBy(receipts.at)
    .limit(1);
  // A failed copy that is sent again keeps its old problem until it is tried.
  const isPutOff = next && (next.attempts > 0 || next.at > clock.now());
  return isPutOff && next.problem
    ? { is_paused: false, reason: retold(next.problem), until: next.at.toISOString() }
    : null;
}

type Worded = Pick<
  NewsletterRow,
  'version' | 'subject' | 'introduction' | 'content' | 'itemIds' | 'fullText' | 'segment'
> &
  Partial<Pick<NewsletterRow, 'segmentNames'>>;

async function wordingPresenter(
  platform: Platform,
  company: Company,
  rows: Worded[],
): Promise<(row: Worded) => Omit<NewsletterVersion, 'author' | 'created_at'>> {
  const ids = rows.flatMap(({ itemIds }) => itemIds);
  // Never drafts, whose titles a client may not see.
  const chosen = await platform.db
    .select({ id: items.id, title: items.title, status: items.status, type: items.type })
    .from(items)
    .where(and(eq(items.companyId, company.id), SHARED_WITH_CLIENTS, inArray(items.id, ids)));
  const { names } = await namedBy(
    platform,
    company,
    rows.flatMap(({ segment }) => segment?.rules ?? []),
  );
  return ({ version, subject, introduction, content, itemIds, fullText, segment, segmentNames }) => ({
    version,
    subject,
    introduction,
    content: presentContent(platform, content),
    item_ids: itemIds,
    full_text: fullText,
    segment,
    segment_names:
      segmentNames ??
      Object.fromEntries(Object.entries(names).filter(([id]) => segment?.rules.some(({ value }) => value === id))),
    items: itemIds
      .flatMap((id) => chosen.find((item) => item.id === id) ?? [])
      .map(({ id, title, status, type }) => ({
        id,
        title,
        is_live: status === 'stream' && visibleTypes(company).includes(type),
      })),
  });
}

export async function presentVersions(
  platform: Platform,
  { newsletter, company }: Found,
  { offset, limit }: Window,
): Promise<Reply<'GET newsletter/{newsletter_id}/versions'>> {
  const ofNewsletter = eq(newsletterVersions.newsletterId, newsletter.id);
  const rows = await platform.db
    .select()
    .from(newsletterVersions)
    .where(ofNewsletter)
    .orderBy(desc(newsletterVersions.version))
    .offset(offset)
    .limit(limit);
  const wordingOf = await wordingPresenter(platform, company, rows);
  return {
    items: rows.map((row) => ({ ...wordingOf(row), author: row.author, created_at: row.createdAt.toISOString() })),
    total_count: await platform.db.$count(newsletterVersions, ofNewsletter),
  };
}

export async function presentNewsletterSettings(
  platform: Platform,
  company: Company,
): Promise<Reply<'GET newsletter/settings'>> {
  const { settings, sender, nextDigestAt } = await newsletterOf(platform, company);
  return {
    ...settings,
    sender,
    next_digest_at: nextDigestAt?.toISOString() ?? null,
    subscriber_count: await platform.db.$count(contacts, subscribersOf(company)),
    mail_is_set_up: platform.mailer.kind === 'smtp',
  };
}
