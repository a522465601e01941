import { createHmac, randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { and, eq, inArray, sql } from 'drizzle-orm';
import type { FastifyRequest } from 'fastify';
import { LRUCache } from 'lru-cache';
import type { Press } from '../../../api/figures.ts';
import type { Source } from '../../../api/sources.ts';
import { MAX_VIEWS_A_MINUTE } from '../../http/limits.ts';
import { isRobot } from '../../http/robots.ts';
import { networkOf } from '../../http/throttle.ts';
import { MINUTE } from '../../platform/clock.ts';
import { localDay } from '../../platform/days.ts';
import type { Platform } from '../../platform/platform.ts';
import { type Company, companies, companyNames, nameKey } from '../companies/index.ts';
import { items, shownBy } from '../content/index.ts';
import { type DailyPresses, type DailyViews, dailyPresses, dailyViews } from './tables.ts';

export const THE_LIST = '';

const GATHER_FOR = 200;

/** A view, or a press of some kind. */
export interface Hit {
  itemId: string;
  source: Source;
  press?: Press;
}

type Counted = Hit & { count: number };

/** By a company's name key, then by all that tells hits apart. */
type Tally = Map<string, Map<string, Counted>>;

const batches = new WeakMap<Platform['db'], { tally: Tally; stored: Promise<void> }>();
const salt = randomBytes(16);
const recentViews = new LRUCache<string, { count: number }>({ max: 50_000, ttl: MINUTE });

/**
 * Views are batched, so heavy traffic costs five writes a second. Each request waits for its batch, so a graceful
 * shutdown loses none.
 */
export async function countHit(
  platform: Platform,
  request: FastifyRequest,
  companyName: string,
  hit: Hit,
): Promise<void> {
  const key = nameKey(companyName);
  if (isRobot(request) || (platform.config.settings.RATE_LIMITS && isFlood(request, key))) return;

  let batch = batches.get(platform.db);
  if (!batch) {
    const tally: Tally = new Map();
    const stored = sleep(GATHER_FOR).then(() => {
      batches.delete(platform.db);
      return storeTally(platform, tally);
    });
    batch = { tally, stored };
    batches.set(platform.db, batch);
  }
  const ofCompany = batch.tally.get(key) ?? new Map<string, Counted>();
  const kind = [hit.source, hit.press, hit.itemId].join();
  batch.tally.set(key, ofCompany.set(kind, { ...hit, count: (ofCompany.get(kind)?.count ?? 0) + 1 }));
  return batch.stored;
}

/** Kept in memory, unlike other rates, so that nothing derived from a reader's address is ever stored. */
function isFlood(request: FastifyRequest, company: string): boolean {
  const key = createHmac('sha256', salt)
    .update(`${networkOf(request)} ${company}`)
    .digest('base64');
  const recent = recentViews.get(key) ?? { count: 0 };
  if (recent.count === 0) recentViews.set(key, recent);
  return ++recent.count > MAX_VIEWS_A_MINUTE;
}

async function storeTally(platform: Platform, tally: Tally): Promise<void> {
  const named = await platform.db
    .select({ key: companyNames.key, company: companies })
    .from(companyNames)
    .innerJoin(companies, eq(companies.id, companyNames.companyId))
    .where(inArray(companyNames.key, [...tally.keys()]));
  for (const { key, company } of named) await storeHits(platform, company, tally.get(key) ?? new Map());
}

async function storeHits(platform: Platform, company: Company, hits: Map<string, Counted>): Promise<void> {
  const { db, clock } = platform;
  // Sorted, so that two nodes lock the rows in the same order.
  const sorted = [...hits.keys()].sort().flatMap((kind) => hits.get(kind) ?? []);
  const shown = await db
    .select({ id: items.id })
    .from(items)
    .where(
      and(
        shownBy(company),
        inArray(
          items.id,
          sorted.map(({ itemId }) => itemId),
        ),
      ),
    );
  const known = new Set([THE_LIST, ...shown.map(({ id }) => id)]);
  const today = { companyId: company.id, day: localDay(clock.now(), company.timeZone) };
  const [views, presses]: [DailyViews[], DailyPresses[]] = [[], []];
  for (const { itemId, source, press, count } of sorted.filter(({ itemId }) => known.has(itemId))) {
    if (press) presses.push({ ...today, itemId, source, kind: press, presses: count });
    else views.push({ ...today, itemId, source, views: count });
  }
  await addViews(platform, views);
  await addPresses(platform, presses);
}

export async function addViews({ db }: Platform, rows: DailyViews[]): Promise<void> {
  const { companyId, day, itemId, source, views } = dailyViews;
  const set = { views: sql`${views} + excluded.views` };
  if (rows.length > 0)
    await db
      .insert(dailyViews)
      .values(rows)
      .onConflictDoUpdate({ target: [companyId, day, itemId, source], set });
}

export async function addPresses({ db }: Platform, rows: DailyPresses[]): Promise<void> {
  const { companyId, day, itemId, source, kind, presses } = dailyPresses;
  const set = { presses: sql`${presses} + excluded.presses` };
  if (rows.length > 0)
    await db
      .insert(dailyPresses)
      .values(rows)
      .onConflictDoUpdate({ target: [companyId, day, itemId, source, kind], set });
}
