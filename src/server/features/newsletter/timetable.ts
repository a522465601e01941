import { and, desc, eq, gt, gte, inArray, isNotNull, isNull, lte, notInArray, or } from 'drizzle-orm';
import { typesWith } from '../../../api/content-types.ts';
import { MAX_NEWSLETTER_ITEMS } from '../../../api/contract/newsletter.ts';
import { DAY } from '../../platform/clock.ts';
import { defineJob, worker } from '../../platform/jobs/jobs.ts';
import { inLanguage, t } from '../../platform/languages/current.ts';
import type { Platform } from '../../platform/platform.ts';
import { contacts } from '../audience/index.ts';
import { type Company, companies } from '../companies/index.ts';
import { items } from '../content/index.ts';
import { announce } from './announce.ts';
import { isLiveAt } from './compose.ts';
import { type Found, obstacleTo, startSending, updateNewsletter } from './drafts.ts';
import { subscribersOf } from './segments.ts';
import { newsletterOf } from './settings.ts';
import { newsletterSettings, newsletters } from './tables.ts';
import { createDraft } from './versions.ts';

/** Starts the newsletters and digests whose time has come. */
export async function startDueNewsletters(platform: Platform): Promise<void> {
  const { db, clock, log } = platform;
  const isDue = and(eq(newsletters.status, 'scheduled'), lte(newsletters.sendAt, clock.now()));
  const attempt = (work: () => Promise<void>): Promise<void> =>
    platform.transaction(work).catch((error: unknown) => log.error(error, 'A newsletter could not be started'));

  const due = await db
    .select({ id: newsletters.id, company: companies })
    .from(newsletters)
    .innerJoin(companies, eq(companies.id, newsletters.companyId))
    .where(isDue);
  for (const { id, company } of due) {
    await attempt(async () => {
      const [newsletter] = await db
        .select()
        .from(newsletters)
        .where(and(eq(newsletters.id, id), isDue))
        .for('no key update');
      if (newsletter) await startOrExplain(platform, { newsletter, company });
    });
  }

  const withDigest = await db
    .select({ company: companies })
    .from(newsletterSettings)
    .innerJoin(companies, eq(companies.id, newsletterSettings.companyId))
    .where(isNotNull(newsletterSettings.digestCheckedAt));
  for (const { company } of withDigest) await attempt(() => startDigest(platform, company));
}

/** A scheduled newsletter that cannot be sent becomes a draft again, and clients and admins are told why. */
async function startOrExplain(platform: Platform, found: Found): Promise<void> {
  const { newsletter } = found;
  const obstacle = await obstacleTo(platform, found);
  if (!obstacle) {
    await startSending(platform, found);
    return;
  }
  await updateNewsletter(platform, newsletter, { status: 'draft', sendAt: null, problem: obstacle.message });
  await announce(platform, newsletter, { kind: 'unsent', reason: obstacle.message, tone: 'danger' });
}

async function startDigest(platform: Platform, company: Company): Promise<void> {
  const { db, clock } = platform;
  const { settings, nextDigestAt } = await newsletterOf(platform, company);
  if (!nextDigestAt || nextDigestAt > clock.now()) return;
  await db
    .update(newsletterSettings)
    .set({ digestCheckedAt: clock.now() })
    .where(eq(newsletterSettings.companyId, company.id));

  // A day more than the period, so that nothing slips between two digests. What was mailed is left out anyway.
  const since = new Date(nextDigestAt.getTime() - (settings.digest === 'weekly' ? 8 : 32) * DAY);
  const item_ids = await unmailedItems(platform, company, since);
  if (item_ids.length === 0 || (await db.$count(contacts, subscribersOf(company))) === 0) return;
  const wording = {
    subject:
      settings.digest_subject || inLanguage(company.language, () => t('New from {company}', { company: company.name })),
    introduction: settings.digest_introduction,
    item_ids,
  };
  await startOrExplain(platform, { company, newsletter: await createDraft(platform, company, wording) });
}

async function unmailedItems({ db, clock }: Platform, company: Company, since: Date): Promise<string[]> {
  const earlier = await db
    .select({ itemIds: newsletters.itemIds })
    .from(newsletters)
    .where(
      and(
        eq(newsletters.companyId, company.id),
        inArray(newsletters.status, ['sending', 'sent']),
        gt(newsletters.sendAt, since),
        // What only a segment was sent is still news to the rest.
        isNull(newsletters.segment),
      ),
    );
  const isStillAhead = or(
    notInArray(items.type, typesWith('scheduled')),
    isNull(items.startsAt),
    gt(items.startsAt, clock.now()),
  );
  // An imported item was live elsewhere before it was made here.
  const isNews = and(gt(items.liveSince, since), gte(items.liveSince, items.createdAt));
  const mailed = earlier.flatMap(({ itemIds }) => itemIds);
  const found = await db
    .select({ id: items.id })
    .from(items)
    .where(and(isLiveAt(company), isNews, notInArray(items.id, mailed), isStillAhead))
    .orderBy(desc(items.publishedOn))
    .limit(MAX_NEWSLETTER_ITEMS);
  return found.map(({ id }) => id);
}

export const newsletterStarter = worker(
  defineJob('newsletter.start', { cron: '* * * * *', retryLimit: 0 }),
  startDueNewsletters,
);
