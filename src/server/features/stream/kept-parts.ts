import { LRUCache } from 'lru-cache';
import { MINUTE } from '../../platform/clock.ts';
import { type Platform, perPlatform } from '../../platform/platform.ts';
import type { Company } from '../companies/index.ts';

/** Replies and their parts are kept within one minute of the clock, since some change with time alone. */
export const periodOf = ({ clock }: Platform): number => Math.floor(clock.now().getTime() / MINUTE);

const partsOf = perPlatform(() => new LRUCache<string, { period: number; part: Promise<unknown> }>({ max: 2000 }));

/** What many of a company's public replies share, read once for each public version and at most a minute old. */
export function keptPart<Part>(
  platform: Platform,
  company: Company,
  name: string,
  read: () => Promise<Part>,
): Promise<Part> {
  const parts = partsOf(platform);
  const key = `${company.id} ${company.publicVersion} ${name}`;
  const period = periodOf(platform);
  const kept = parts.get(key);
  if (kept?.period === period) return kept.part as Promise<Part>;
  const part = read();
  parts.set(key, { period, part });
  part.catch(() => parts.delete(key));
  return part;
}
