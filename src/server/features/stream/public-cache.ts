import { eq, sql } from 'drizzle-orm';
import type { FastifyReply } from 'fastify';
import { LRUCache } from 'lru-cache';
import { notFound } from '../../http/errors.ts';
import { MEGABYTE } from '../../http/limits.ts';
import { SECOND } from '../../platform/clock.ts';
import type { Platform } from '../../platform/platform.ts';
import { nameKey } from '../companies/names.ts';
import { type Company, companies, companyNames } from '../companies/tables.ts';
import { companyNamed } from '../companies/tenancy.ts';
import { type Answer, makeReady, type ReadyReply, sendReady } from './ready-reply.ts';
import { inRounds } from './rounds.ts';

/** Some replies change with time alone, as when an event ends. None outlives its minute. */
const PERIOD = 60 * SECOND;
const MAX_SIZE = 64 * MEGABYTE;

interface PublicCache {
  version(companyName: string): Promise<string>;
  replies: LRUCache<string, ReadyReply>;
  underWay: Map<string, Promise<ReadyReply>>;
}

const caches = new WeakMap<Platform, PublicCache>();

/** Every public request waits for this query, so it is built once and reads two columns. */
function versionReader({ db }: Platform): (companyName: string) => Promise<string> {
  const query = db
    .select({ id: companies.id, version: companies.contentVersion })
    .from(companyNames)
    .innerJoin(companies, eq(companies.id, companyNames.companyId))
    .where(eq(companyNames.key, sql.placeholder('key')))
    // Without a name, nothing is kept on the connection, which a pooler may swap.
    .prepare('');
  return async (companyName) => {
    const [found] = await query.execute({ key: nameKey(companyName) });
    if (!found) throw notFound('Company');
    return `${found.id} ${found.version}`;
  };
}

function cacheOf(platform: Platform): PublicCache {
  const cache = caches.get(platform) ?? {
    version: inRounds(versionReader(platform)),
    replies: new LRUCache<string, ReadyReply>({
      maxSize: MAX_SIZE,
      sizeCalculation: ({ identity, gzip, br }, key) => identity.length + gzip.length + br.length + key.length,
    }),
    underWay: new Map(),
  };
  caches.set(platform, cache);
  return cache;
}

/**
 * Sends what `answer` makes of the company, which must depend on nothing but the address, the company's content and
 * the time. Every request sees the current content version, so a change shows at once on every node.
 */
export async function sendPublic(
  platform: Platform,
  reply: FastifyReply,
  companyName: string,
  answer: (company: Company) => Promise<Answer>,
): Promise<FastifyReply> {
  const cache = cacheOf(platform);
  const version = await cache.version(companyName);
  const period = Math.floor(platform.clock.now().getTime() / PERIOD);
  const key = `${version} ${period} ${reply.request.url}`;
  const ready =
    cache.replies.get(key) ?? (await fill(cache, key, () => companyNamed(platform, companyName).then(answer)));
  return sendReady(reply, ready);
}

/** A call of the API that names its company in the query. */
export interface PublicCall {
  platform: Platform;
  reply: FastifyReply;
  query: { company_name: string };
}

export function sendPublicJson(
  { platform, reply, query }: PublicCall,
  answer: (company: Company) => Promise<object>,
): Promise<FastifyReply> {
  return sendPublic(platform, reply, query.company_name, async (company) => ({
    type: 'application/json; charset=utf-8',
    body: JSON.stringify(await answer(company)),
  }));
}

/** One miss serves all who wait for it. */
function fill({ replies, underWay }: PublicCache, key: string, answer: () => Promise<Answer>): Promise<ReadyReply> {
  async function make(): Promise<ReadyReply> {
    const ready = await makeReady(await answer());
    replies.set(key, ready);
    return ready;
  }
  const making = underWay.get(key) ?? make().finally(() => underWay.delete(key));
  underWay.set(key, making);
  return making;
}
