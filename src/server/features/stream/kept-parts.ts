import { LRUCache } from 'lru-cache';
import { MINUTE } from '../../platform/clock.ts';
import { type Platform, perPlatform } from '../../platform/platform.ts';
import type { Company } from '../companies/index.ts';

const partsOf = perPlatform(() => new LRUCache<string, { madeAt: number; part: Promise<unknown> }>({ max: 2000 }));

/** Some replies change with time alone, as when an event ends. */
export function isFresh({ clock }: Platform, { madeAt }: { madeAt: number }): boolean {
  const age = clock.now().getTime() - madeAt;
  return age >= 0 && age < MINUTE;
}

/** What many of a company's public replies share. It is read once for each public version, and again after a minute. */
export function keptPart<Part>(
  platform: Platform,
  company: Company,
  name: string,
  read: () => Promise<Part>,
): Promise<Part> {
  const parts = partsOf(platform);
  const key = `${company.id} ${company.publicVersion} ${name}`;
  const kept = parts.get(key);
  if (kept && isFresh(platform, kept)) return kept.part as Promise<Part>;
  const part = read();
  parts.set(key, { madeAt: platform.clock.now().getTime(), part });
  part.catch(() => parts.delete(key));
  return part;
}
