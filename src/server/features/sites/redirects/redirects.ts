import { unescape as decodeLeniently } from 'node:querystring';
import { and, desc, eq, getTableColumns, inArray, isNull, like, ne, or, type SQL, sql } from 'drizzle-orm';
import { webAddress } from '../../../../api/contract/fields.ts';
import type { Redirect } from '../../../../api/contract/sites.ts';
import { servesOurPages, withQueryAdded } from '../../../../api/homes.ts';
import type { Staff } from '../../../http/caller.ts';
import { conflict, invalidField, notFound } from '../../../http/errors.ts';
import { MAX_REDIRECTS } from '../../../http/limits.ts';
import type { Window } from '../../../http/paging.ts';
import { only } from '../../../platform/database/database.ts';
import type { Platform } from '../../../platform/platform.ts';
import {
  type Company,
  changeContentOf,
  companies,
  filesUrl,
  homeOf,
  hostedUrl,
  itemUrl,
  visibleTo,
  websiteOf,
} from '../../companies/index.ts';
import { hasOrHadSlug, type ItemHead, items, shownBy } from '../../content/index.ts';
import { type RedirectRow, redirects } from '../tables.ts';
import { movedFromFormerPath } from './former-paths.ts';
import { mainFeedsFor } from './list-feeds.ts';
import { campaignOf, homePathOf, isServed, pathOnSite, sourceOf, sourcesFor, typedSource } from './sources.ts';

type Listed = RedirectRow & { item: Pick<ItemHead, 'slug' | 'title'> | null };

function selectRedirects({ db }: Platform, where: SQL | undefined) {
  return db
    .select({ ...getTableColumns(redirects), item: { slug: items.slug, title: items.title } })
    .from(redirects)
    .leftJoin(items, eq(items.id, redirects.itemId))
    .where(where);
}

function addressOf(platform: Platform, company: Company, { item, target }: Pick<Listed, 'item' | 'target'>): string {
  if (item) return itemUrl(platform, company, item.slug);
  const { url } = homeOf(platform, company);
  // An import that came before the home named hosted pages, which would only redirect again.
  const hosted = `${hostedUrl(platform, company)}/`;
  if (target?.startsWith(hosted)) return `${filesUrl(platform, company)}/${target.slice(hosted.length)}`;
  if (!target?.startsWith('/')) return target ?? url;
  // Without a site of the client's, a path must not lead out of the hosted pages.
  return (websiteOf(company) ?? url) + target;
}

/** The source that a visitor to this address would match. Undefined if it is on another site. */
function sourceAt(platform: Platform, company: Company, address: string): string | undefined {
  const { home } = company;
  const root = home && servesOurPages(home.kind) ? new URL(home.url).origin : hostedUrl(platform, company);
  const rest = address.startsWith(root) ? address.slice(root.length) : undefined;
  return rest !== undefined && /^([/?#]|$)/.test(rest) ? typedSource(`https://site.invalid${rest}`) : undefined;
}

function presentRedirect(platform: Platform, company: Company, row: Listed): Redirect {
  const { id, source, item } = row;
  const to = addressOf(platform, company, row);
  return { id, from: source, to, item_title: item?.title ?? null, is_served: isServed(company, source) };
}

/** Where a request for a path below the home is redirected, if it is. An item that is not public gets no visitors. */
export async function findRedirect(
  platform: Platform,
  company: Company,
  path: string,
  query: URLSearchParams,
): Promise<string | undefined> {
  // The list itself exists, so only its query can name something old.
  const isListedAs = (listed: string): SQL =>
    inArray(
      redirects.source,
      sourcesFor(listed, query).filter((source) => path || source.includes('?')),
    );
  const asked = pathOnSite(company, path);
  const onSite = isListedAs(asked);
  // People also list paths as they are below the home. That counts only towards an item, where it cannot loop.
  const matches = or(and(isNull(redirects.itemId), onSite), and(shownBy(company), or(onSite, isListedAs(path))));
  const mainFeeds = mainFeedsFor(asked, query);
  const isMainFeed = and(inArray(redirects.source, mainFeeds), like(redirects.target, '%/feed.xml'));
  const found = await selectRedirects(platform, and(eq(redirects.companyId, company.id), or(matches, isMainFeed)));
  // A redirect of the very address comes first. After it, a list's `?feed=` means the feed and not the list.
  const best =
    found.find(({ source }) => source === sourceOf(asked, query)) ??
    found.find(({ source }) => mainFeeds.includes(source)) ??
    found.sort((a, b) => b.source.length - a.source.length)[0];
  if (!best) return movedFromFormerPath(platform, company, path, query);
  const address = addressOf(platform, company, best);
  // A move of the home can make a target its own source.
  return sourceAt(platform, company, address) === best.source ? undefined : withQueryAdded(address, campaignOf(query));
}

export async function listRedirects(
  platform: Platform,
  company: Company,
  { search, offset, limit }: Window & { search?: string },
): Promise<{ items: Redirect[]; total_count: number }> {
  const wanted = and(
    eq(redirects.companyId, company.id),
    search ? sql`strpos(${redirects.source}, ${search.toLowerCase()}) > 0` : undefined,
  );
  const rows = await selectRedirects(platform, wanted)
    .orderBy(desc(redirects.createdAt), redirects.source)
    .offset(offset)
    .limit(limit);
  return {
    items: rows.map((row) => presentRedirect(platform, company, row)),
    total_count: await platform.db.$count(redirects, wanted),
  };
}

/** An item, if what was typed is its slug or one of its addresses. Else a path or a web address. */
async function typedTarget(
  platform: Platform,
  company: Company,
  typed: string,
): Promise<Pick<RedirectRow, 'itemId' | 'target'>> {
  const { url } = homeOf(platform, company);
  const starts = [
    `${url}/`,
    itemUrl(platform, company, ''),
    `${hostedUrl(platform, company)}/`,
    `${homePathOf(company)}/`,
    '',
  ];
  const start = starts.find((each) => typed.startsWith(each)) ?? '';
  const slug = decodeLeniently(typed.slice(start.length)).replace(/\/$|\p{Cc}/gu, '');
  const [item] = await platform.db
    .select({ id: items.id })
    .from(items)
    .where(and(eq(items.companyId, company.id), hasOrHadSlug(company.id, slug)));
  if (item) return { itemId: item.id, target: null };

  if (/^\/(?![/\\])/.test(typed)) {
    const { pathname, search, hash } = new URL(typed, 'https://site.invalid');
    return { itemId: null, target: pathname + search + hash };
  }
  const address = webAddress.safeParse(typed).data;
  if (!address) throw invalidField('to', 'Enter an item’s slug, a path such as /contact, or a web address.');
  return { itemId: null, target: address };
}

export async function addRedirect(
  platform: Platform,
  company: Company,
  typed: { from: string; to: string },
): Promise<Redirect> {
  const { db, clock } = platform;
  const companyId = company.id;
  const source = typedSource(typed.from);
  if (source === (homePathOf(company) || '/')) throw invalidField('from', 'This is the stream’s own address.');
  const destination = await typedTarget(platform, company, typed.to);

  // A cached 404 must not outlast the redirect.
  return changeContentOf(platform, companyId, async () => {
    const ofCompany = eq(redirects.companyId, companyId);
    await refuseLoop(platform, company, source, destination.target);
    if ((await db.$count(redirects, and(ofCompany, ne(redirects.source, source)))) >= MAX_REDIRECTS) {
      throw conflict('too_many', `A company can have ${MAX_REDIRECTS.toLocaleString('en')} redirects.`);
    }
    await db
      .insert(redirects)
      .values({ companyId, source, ...destination, createdAt: clock.now() })
      .onConflictDoUpdate({ target: [redirects.companyId, redirects.source], set: destination });
    const saved = only(await selectRedirects(platform, and(ofCompany, eq(redirects.source, source))));
    return presentRedirect(platform, company, saved);
  });
}

/** A target that is itself redirected could lead back to the source. */
async function refuseLoop(platform: Platform, company: Company, source: string, target: string | null): Promise<void> {
  const next = target && sourceAt(platform, company, addressOf(platform, company, { item: null, target }));
  if (!next) return;
  const isRedirected = and(eq(redirects.companyId, company.id), eq(redirects.source, next));
  if (next === source || (await platform.db.$count(redirects, isRedirected))) {
    throw invalidField('to', 'That address is redirected itself. Enter the one that visitors should end up on.');
  }
}

export async function removeRedirect(platform: Platform, staff: Staff, id: string): Promise<void> {
  const { db } = platform;
  const [found] = await db
    .select({ companyId: companies.id })
    .from(redirects)
    .innerJoin(companies, eq(companies.id, redirects.companyId))
    .where(and(eq(redirects.id, id), visibleTo(staff)));
  if (!found) throw notFound('Redirect');
  await changeContentOf(platform, found.companyId, async () => db.delete(redirects).where(eq(redirects.id, id)));
}
