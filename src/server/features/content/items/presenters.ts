import { sql } from 'drizzle-orm';
import { CONTENT_TYPES, hasTrait } from '../../../../api/content-types.ts';
import type { GuidePage, Item, ItemBasics, ItemSummary } from '../../../../api/contract/item.ts';
import { only } from '../../../platform/database/database.ts';
import { presentImage } from '../../../platform/files/stored-image.ts';
import { type Platform, perPlatform } from '../../../platform/platform.ts';
import { users } from '../../accounts/index.ts';
import { type Company, findAuthor, itemUrl, presentAuthor, visibleTypes } from '../../companies/index.ts';
import { presentHtml } from '../outputs/addresses.ts';
import { approvalOf } from '../queue/approval.ts';
import { presentQueueState, readQueues } from '../queue/read-queue.ts';
import { reportDownloadLink } from '../reports/download.ts';
import type { ItemHead, ItemRow, StoredPdf } from '../tables.ts';
import type { ItemTeaser } from './find.ts';
import { tallyVotes } from './votes.ts';

/** Visitors see these fields too, also of a gated item. */
export function presentBasics(platform: Platform, company: Company, item: ItemTeaser): ItemBasics {
  const image = presentImage(platform, item.image);
  const author = findAuthor(company, item.bylineId);
  const isOrWasLive = item.status === 'stream' || item.status === 'archived';
  return {
    id: item.id,
    [CONTENT_TYPES[item.type].idField]: item.id,
    type: item.type,
    slug: item.slug,
    title: item.title,
    description: item.description,
    first_words: item.gated ? '' : item.firstWords,
    image_url: image?.url ?? null,
    image,
    image_description: item.imageDescription,
    services: item.services,
    gated: item.gated,
    published_on: (isOrWasLive && item.publishedOn?.toISOString()) || null,
    url: itemUrl(platform, company, item.slug),
    author: author ? presentAuthor(platform, author) : null,
    date_and_time: item.startsAt?.toISOString() ?? null,
    ends_at: item.endsAt?.toISOString() ?? null,
    time_zone: item.timeZone ?? company.timeZone,
    venue: item.venue,
    terms: item.terms,
  };
}

const authorsQuery = perPlatform(({ prepared }) =>
  prepared
    .select({ id: users.id, name: users.name })
    .from(users)
    .where(sql`${users.id} = any(${sql.placeholder('ids')})`)
    .prepare(''),
);

/** Items as staff see them in lists. `companies` holds the company of each; `viewerId` is whose vote is `mine`. */
export async function presentSummaries(
  platform: Platform,
  companies: Company[],
  heads: ItemHead[],
  viewerId?: string,
): Promise<ItemSummary[]> {
  const authors = await authorsQuery(platform).execute({ ids: heads.flatMap(({ createdBy }) => createdBy ?? []) });
  const votesOn = await tallyVotes(platform, heads, viewerId);
  const withQueued = companies.filter(({ id }) =>
    heads.some((item) => item.companyId === id && item.status === 'queue'),
  );
  const entries = (await readQueues(platform, withQueued)).flatMap((queue) => queue.entries);

  return heads.map((item) => {
    const entry = entries.find((candidate) => candidate.item.id === item.id);
    const company = only(companies.filter(({ id }) => id === item.companyId));
    // V8 takes many times as long to add fields to a spread copy.
    return Object.assign(presentBasics(platform, company, item), {
      company_name: company.name,
      status: item.status,
      version: item.version,
      release_at: entry?.planned.at?.toISOString() ?? null,
      planned_for: (item.status === 'pool' && item.plannedFor?.toISOString()) || null,
      queue: entry ? presentQueueState(entry) : null,
      approval: approvalOf(company, item),
      is_outline: item.isOutline,
      is_hidden: !visibleTypes(company).includes(item.type),
      selection_source: item.selectionSource,
      join_url: item.joinUrl,
      capacity: item.capacity,
      shared_code: item.sharedCode,
      file: presentFile(item.file),
      votes: votesOn(item.id),
      created_by: authors.find(({ id }) => id === item.createdBy)?.name ?? null,
      created_at: item.createdAt.toISOString(),
      updated_at: item.updatedAt.toISOString(),
    });
  });
}

export async function presentItem(
  platform: Platform,
  company: Company,
  item: ItemRow,
  viewerId: string,
): Promise<Item> {
  const summary = only(await presentSummaries(platform, [company], [item], viewerId));
  return {
    ...summary,
    content: presentHtml(item.content, platform.config),
    pages: presentPages(platform, item.pages),
    captions: item.captions,
    ...presentSearchFields(item),
    author_id: summary.author?.id ?? null,
    backdated_to: item.backdatedTo?.toISOString() ?? null,
    download_link: hasTrait(item.type, 'file') ? await reportDownloadLink(platform, item, viewerId) : null,
  };
}

export function presentPages({ config }: Platform, pages: GuidePage[]): GuidePage[] {
  const shown = <Page extends { content: string }>(page: Page): Page => ({
    ...page,
    content: presentHtml(page.content, config),
  });
  return pages.map((page) => ({ ...shown(page), sub_pages: page.sub_pages.map(shown) }));
}

export function presentFile(file: StoredPdf | null): ItemSummary['file'] {
  return file && { name: file.name, size: file.size };
}

export function presentSearchFields(item: ItemHead): Pick<Item, 'search_title' | 'search_description' | 'noindex'> {
  return { search_title: item.searchTitle, search_description: item.searchDescription, noindex: item.noindex };
}
