import { LRUCache } from 'lru-cache';
import { SECOND } from '../../platform/clock.ts';
import { type Platform, perPlatform } from '../../platform/platform.ts';
import { nameKey } from './names.ts';
import type { Company } from './tables.ts';
import { companyNamed } from './tenancy.ts';

/**
 * How long a node caches a company, and so how long it can miss another node's change. Polling is cheap and, unlike a
 * notification, cannot be lost. The embedded database has no other nodes.
 */
const TRUSTED_FOR = { postgres: SECOND / 2, embedded: 60 * SECOND };
/** A company in demand is read again ahead of time, so that nobody waits for a busy database. */
const RENEWED_AT_AGE = 0.75;

interface Reading {
  /** As it was asked for. */
  name: string;
  /** When the query started. Its result is at least this fresh. */
  at: number;
  answer: Promise<Company>;
  company?: Company;
  isRenewing?: boolean;
}

const readingsOf = perPlatform(() => new LRUCache<string, Reading>({ max: 10_000 }));

/** How much of its time a reading has used, from 0 up. */
function ageOf({ config }: Platform, { at }: Reading): number {
  return (performance.now() - at) / TRUSTED_FOR[config.settings.DATABASE_URL ? 'postgres' : 'embedded'];
}

function trustedReading(platform: Platform, key: string): Reading | undefined {
  const reading = readingsOf(platform).get(key);
  return reading && ageOf(platform, reading) < 1 ? reading : undefined;
}

/** The company of that name, briefly cached for public replies. Concurrent callers share one query. */
export function recentCompany(platform: Platform, name: string): Promise<Company> {
  const key = nameKey(name);
  return (trustedReading(platform, key) ?? read(platform, name, key)).answer;
}

/** What `recentCompany` would answer without waiting, given the name's `nameKey`. */
export function companyAtHand(platform: Platform, key: string): Company | undefined {
  const reading = trustedReading(platform, key);
  if (reading?.company && !reading.isRenewing && ageOf(platform, reading) >= RENEWED_AT_AGE) {
    // If this fails, the reading runs out, and the next request meets the error.
    renew(platform, key, reading).catch(() => {});
  }
  return reading?.company;
}

async function renew(platform: Platform, key: string, old: Reading): Promise<void> {
  old.isRenewing = true;
  const next: Reading = { name: old.name, at: performance.now(), answer: companyNamed(platform, old.name) };
  next.company = await next.answer;
  // A change meanwhile has dropped the old one, and may have come after this query.
  if (readingsOf(platform).peek(key) === old) readingsOf(platform).set(key, next);
}

function read(platform: Platform, name: string, key: string): Reading {
  const readings = readingsOf(platform);
  const reading: Reading = { name, at: performance.now(), answer: companyNamed(platform, name) };
  readings.set(key, reading);
  reading.answer.then(
    (company) => Object.assign(reading, { company }),
    () => readings.peek(key) === reading && readings.delete(key),
  );
  return reading;
}

/** Makes this node see the current transaction's change of a company as soon as it commits. */
export function forgetOnCommit(platform: Platform, companyId: string): void {
  platform.afterCommit(() => {
    const readings = readingsOf(platform);
    // Also drop pending queries, which may return this company as it was before the commit.
    const outdated = [...readings].filter(([, { company }]) => !company || company.id === companyId);
    for (const [key] of outdated) readings.delete(key);
  });
}
