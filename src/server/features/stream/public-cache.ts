import type { IncomingMessage, ServerResponse } from 'node:http';
import type { FastifyReply } from 'fastify';
import { LRUCache } from 'lru-cache';
import { MEGABYTE } from '../../http/limits.ts';
import { REQUEST_ID_HEADER, requestIdOf } from '../../http/listener.ts';
import { SECOND } from '../../platform/clock.ts';
import { inLanguage } from '../../platform/languages/current.ts';
import { type Platform, perPlatform } from '../../platform/platform.ts';
import { withoutTags } from '../../platform/text/referrals.ts';
import { type Company, companyAtHand, nameKey, recentCompany } from '../companies/index.ts';
import { isFresh } from './kept-parts.ts';
import { encodingFor, isHeld, makeReady, type ReadyReply, type ReplyContent, sendReady } from './ready-reply.ts';

const MAX_SIZE = 32 * MEGABYTE;
/** Roughly what an entry takes besides its body and address. */
const ENTRY_SIZE = 2000;
/** A reply that is still asked for is made anew before its minute is up, so that nobody waits for a busy database. */
const RENEWED_AFTER = 45 * SECOND;

/** Names and values in turn, which is how Node writes them quickest. */
type HeaderLists = Record<'whole' | 'unchanged', string[]>;

interface Entry {
  ready: ReadyReply;
  /** What the route's hooks had set, such as its security policy. */
  routeHeaders: ReturnType<FastifyReply['getHeaders']>;
  /** Made for the first repeat, which many replies never get. */
  headerLists?: HeaderLists;
  route: string;
  companyKey: string;
  companyId: string;
  publicVersion: number;
  madeAt: number;
  isRenewing?: boolean;
  /** The same whatever campaign tags its address has. */
  ignoresTags: boolean;
}

const cacheOf = perPlatform(() => ({
  entries: new LRUCache<string, Entry>({
    maxSize: MAX_SIZE,
    sizeCalculation: ({ ready }, key) => ready.body.length + key.length + ENTRY_SIZE,
  }),
  underWay: new Map<string, Promise<Entry>>(),
}));

function holds(platform: Platform, entry: Entry, company: Company | undefined): boolean {
  const isCurrent = company?.id === entry.companyId && company.publicVersion === entry.publicVersion;
  return isCurrent && isFresh(platform, entry);
}

function needsRenewing({ clock }: Platform, { madeAt, isRenewing }: Entry): boolean {
  return !isRenewing && clock.now().getTime() - madeAt >= RENEWED_AFTER;
}

/** Networks add a new tag to every click on a link, so a reply that ignores them is kept under its bare address. */
function entryAt(platform: Platform, key: string): Entry | undefined {
  const { entries } = cacheOf(platform);
  const bare = withoutTags(key);
  const shared = entries.get(bare);
  return bare === key ? shared : (entries.get(key) ?? (shared?.ignoresTags ? shared : undefined));
}

/** Answers a signed-out reader before any routing, if `sendPublic` has made that very reply and it still holds. */
export function answerFromCache(platform: Platform, request: IncomingMessage, response: ServerResponse): boolean {
  const { method, url, headers } = request;
  if (method !== 'GET' || headers.authorization) return false;
  const entry = entryAt(platform, `${encodingFor(headers)} ${url}`);
  if (!entry || !holds(platform, entry, companyAtHand(platform, entry.companyKey))) return false;
  // Only its route can make it anew.
  if (needsRenewing(platform, entry)) return false;

  entry.headerLists ??= headerListsOf(entry);
  const { whole, unchanged } = entry.headerLists;
  const id = requestIdOf(request);
  if (isHeld(entry.ready, headers)) response.writeHead(304, [...unchanged, ...id]).end();
  else response.writeHead(entry.ready.status, [...whole, ...id]).end(entry.ready.body);
  platform.metrics.countRequest(method, entry.route, response.statusCode);
  return true;
}

/** Sends what `answer` makes of the company, which must depend on nothing but the address, its content and the time. */
export async function sendPublic(
  platform: Platform,
  reply: FastifyReply,
  companyName: string,
  answer: (company: Company) => Promise<ReplyContent>,
): Promise<FastifyReply> {
  const { url, headers } = reply.request;
  const { entries, underWay } = cacheOf(platform);
  const company = await recentCompany(platform, companyName);
  const encoding = encodingFor(headers);
  // A token may have named the company, so the address alone does not identify such a reply.
  const key = headers.authorization ? `${encoding} ${company.id} ${url}` : `${encoding} ${url}`;
  const kept = entryAt(platform, key);
  if (kept && holds(platform, kept, company)) {
    if (needsRenewing(platform, kept)) {
      kept.isRenewing = true;
      // If this fails, the reply runs out, and the next request meets the error.
      make().catch(() => {});
    }
    return sendReady(reply, kept.ready);
  }

  async function make(): Promise<Entry> {
    const [madeAt, routeHeaders] = [platform.clock.now().getTime(), reply.getHeaders()];
    const content = await inLanguage(company.language, () => answer(company));
    const ready = await makeReady(content, encoding);
    const entry: Entry = {
      ready,
      routeHeaders,
      route: reply.request.routeOptions.url ?? '',
      companyKey: nameKey(companyName),
      companyId: company.id,
      publicVersion: company.publicVersion,
      madeAt,
      ignoresTags: content.ignoresTags ?? false,
    };
    entries.delete(key);
    entries.set(entry.ignoresTags ? withoutTags(key) : key, entry);
    return entry;
  }
  // One miss serves all who wait for it.
  const task = `${company.id} ${company.publicVersion} ${key}`;
  const making = underWay.get(task) ?? make().finally(() => underWay.delete(task));
  underWay.set(task, making);
  return sendReady(reply, (await making).ready);
}

/** Without what belonged to the first request alone. */
function headerListsOf({ routeHeaders, ready }: Entry): HeaderLists {
  const listOf = (headers: object): string[] =>
    Object.entries(headers).flatMap(([name, value]) => (name === REQUEST_ID_HEADER ? [] : [name, String(value)]));
  const unchanged = { ...routeHeaders, ...ready.cacheHeaders };
  return { unchanged: listOf(unchanged), whole: listOf({ ...unchanged, ...ready.contentHeaders }) };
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
