import { type Home, itemAddress, servesOurPages } from '../../../api/homes.ts';
import type { Platform } from '../../platform/platform.ts';
import type { Company } from './tables.ts';

type Addressed = Pick<Company, 'slug' | 'home'>;

/** One of this server's own prefixes for a company's pages. */
function ownUrl({ config }: Platform, prefix: 's' | 'site' | 'go' | 'links', { slug }: Pick<Company, 'slug'>): string {
  return `${config.streamUrl}/${prefix}/${encodeURIComponent(slug)}`;
}

/** The home until there is another. Frames and previews stay here. */
export const hostedUrl = (platform: Platform, company: Addressed): string => ownUrl(platform, 's', company);

/** What the client's proxy forwards to. */
export const upstreamUrl = (platform: Platform, company: Addressed): string => ownUrl(platform, 'site', company);

/** The page that a profile on Instagram points to. It stays here, whatever the home. */
export const linksUrl = (platform: Platform, company: Addressed): string => ownUrl(platform, 'links', company);

export function homeOf(platform: Platform, company: Addressed): Home {
  return company.home ?? { kind: 'hosted', url: hostedUrl(platform, company) };
}

export function itemUrl(platform: Platform, company: Addressed, slug: string): string {
  return itemAddress(homeOf(platform, company), slug);
}

/** Where the feed and the sitemap are. An embed's page cannot serve them. */
export function filesUrl(platform: Platform, company: Addressed): string {
  return company.home && servesOurPages(company.home.kind) ? company.home.url : hostedUrl(platform, company);
}

/**
 * What links on social networks start with. A network would read an embed's page without the item, so those links go
 * by a page of ours that has the item's card and sends people on.
 */
export function sharingUrl(platform: Platform, company: Addressed): string {
  return company.home?.kind === 'embed' ? ownUrl(platform, 'go', company) : homeOf(platform, company).url;
}

/** The origin of the client's own website, which links such as `/contact/` in a body mean. */
export function websiteOf({ home, profile }: Company): string | undefined {
  const isPartOfIt = home && (home.kind === 'embed' || new URL(home.url).pathname !== '/');
  return URL.parse(isPartOfIt ? home.url : (profile.client_website_url ?? ''))?.origin;
}
