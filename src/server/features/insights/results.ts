import { and, type Column, count, countDistinct, eq, gte, lt, min, type SQL, sql } from 'drizzle-orm';
import { DateTime } from 'luxon';
import type { Counts, ItemResults, Results } from '../../../api/contract/insights.ts';
import { type Figure, figures } from '../../../api/figures.ts';
import { sources } from '../../../api/sources.ts';
import { isOneOf } from '../../platform/database/columns.ts';
import { only } from '../../platform/database/database.ts';
import { presentImage } from '../../platform/files/stored-image.ts';
import type { Platform } from '../../platform/platform.ts';
import { contacts, counted } from '../audience/index.ts';
import { brandColor, type Company, partnerOf, presentBrand } from '../companies/index.ts';
import { items } from '../content/index.ts';
import { newsletters, receipts } from '../newsletter/index.ts';
import { commentaryOn } from './commentary.ts';
import { dayOf, monthsSince, readPeriod, type Span, stepsOf } from './periods.ts';
import { dailyViews } from './tables.ts';
import { noCounts, tallyByItem, tallyBySource, tallyOverTime, tallyPresses } from './tallies.ts';

const MOST_ITEMS = 10;

export function during(column: Column, { start, end }: Span): SQL | undefined {
  return and(gte(column, start.toJSDate()), lt(column, end.toJSDate()));
}

export async function resultsOf(platform: Platform, company: Company, periodKey: string): Promise<Results> {
  const period = readPeriod(periodKey, company.timeZone, platform.clock.now());
  const starts = stepsOf(period);
  const counts = await tallyOverTime(platform, company.id, period, starts);
  const byItem = await itemResults(platform, company, period);
  const tallied = await tallyBySource(platform, company.id, period);
  const bySource = sources.map((source) => ({ source, counts: tallied.get(source) ?? noCounts() }));
  const logo = presentImage(platform, company.images.company);
  return {
    period: periodKey,
    from: dayOf(period.start),
    to: dayOf(period.end.minus({ days: 1 })),
    totals: sumOf(counts),
    previous: sumOf(await tallyOverTime(platform, company.id, period.previous, [period.previous.start])),
    step: period.step,
    series: starts.map((start, index) => ({ day: dayOf(start), counts: counts[index] ?? noCounts() })),
    currency: company.currency,
    sources: ranked(bySource, ['won_value', 'enquiries', 'leads', 'views']),
    earning_items: ranked(byItem, ['won_value', 'enquiries']).slice(0, MOST_ITEMS),
    presses: await tallyPresses(platform, company.id, period),
    top_items: ranked(byItem, ['views']).slice(0, MOST_ITEMS),
    lead_sources: ranked(byItem, ['leads']).slice(0, MOST_ITEMS),
    newsletter: await newsletterResults(platform, company, period),
    months: await reportableMonths(platform, company),
    brand: { name: company.name, color: brandColor(company) ?? null, logo_url: logo?.url ?? null },
    agency: presentBrand(platform, await partnerOf(platform, company)),
    commentary: await commentaryOn(platform, company, periodKey),
  };
}

/** A period's totals alone, which take far less reading than its results. */
export async function totalsOf(
  platform: Platform,
  company: Company,
  periodKey: string,
): Promise<Pick<Results, 'from' | 'to' | 'currency' | 'totals'>> {
  const period = readPeriod(periodKey, company.timeZone, platform.clock.now());
  return {
    from: dayOf(period.start),
    to: dayOf(period.end.minus({ days: 1 })),
    currency: company.currency,
    totals: sumOf(await tallyOverTime(platform, company.id, period, [period.start])),
  };
}

function sumOf(entries: Counts[]): Counts {
  const sum = noCounts();
  for (const counts of entries) for (const figure of figures) sum[figure] += counts[figure];
  return { ...sum, won_value: Math.round(sum.won_value * 100) / 100 };
}

/** Those that have any of the figures, by the first figure in which they differ. */
function ranked<Entry extends { counts: Counts }>(entries: Entry[], by: Figure[]): Entry[] {
  return entries
    .filter(({ counts }) => by.some((figure) => counts[figure] > 0))
    .sort((a, b) => by.map((figure) => b.counts[figure] - a.counts[figure]).find(Boolean) ?? 0);
}

/** The best of the last twelve months. */
export async function itemsThatBroughtLeads(platform: Platform, company: Company): Promise<ItemResults[]> {
  const year = readPeriod('last_12_months', company.timeZone, platform.clock.now());
  return ranked(await itemResults(platform, company, year), ['won', 'enquiries', 'leads']).slice(0, MOST_ITEMS);
}

async function itemResults(platform: Platform, company: Company, span: Span): Promise<ItemResults[]> {
  const tallied = await tallyByItem(platform, company.id, span);
  const named = await platform.db
    .select({ id: items.id, type: items.type, title: items.title })
    .from(items)
    .where(eq(items.companyId, company.id));
  return named
    .flatMap((item) => {
      const counts = tallied.get(item.id);
      return counts ? { ...item, counts } : [];
    })
    .sort((a, b) => a.title.localeCompare(b.title, 'en'));
}

async function newsletterResults(platform: Platform, company: Company, span: Span): Promise<Results['newsletter']> {
  const { db } = platform;
  const ofCompany = eq(contacts.companyId, company.id);
  const { rows: left } = await db.execute<{ people: number }>(sql`
    select count(distinct who)::int as people
    from ${counted(platform, 'unsubscribed', company.id)}
    where at >= ${span.start.toJSDate().toISOString()} and at < ${span.end.toJSDate().toISOString()}`);
  const mailed = await db
    .select({ sent: countDistinct(newsletters.id), copies: count() })
    .from(newsletters)
    .innerJoin(
      receipts,
      and(eq(receipts.newsletterId, newsletters.id), isOneOf(receipts.state, ['sent', 'complained'])),
    )
    .where(
      and(eq(newsletters.companyId, company.id), eq(newsletters.outboxOnly, false), during(newsletters.sendAt, span)),
    );
  return {
    subscribers_now: await db.$count(contacts, and(ofCompany, eq(contacts.subscription, 'subscribed'))),
    unsubscribed: only(left).people,
    ...only(mailed),
  };
}

/** Items can be older than the company, as after an import, but nothing was counted for them then. */
async function reportableMonths(
  { db, clock }: Platform,
  { id, createdAt, timeZone: zone }: Company,
): Promise<string[]> {
  const { day } = only(
    await db
      .select({ day: min(dailyViews.day) })
      .from(dailyViews)
      .where(eq(dailyViews.companyId, id)),
  );
  const firstView = day && DateTime.fromISO(day, { zone }).toJSDate();
  return monthsSince(firstView && firstView < createdAt ? firstView : createdAt, zone, clock.now());
}
