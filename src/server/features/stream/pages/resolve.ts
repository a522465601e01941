import { type PageInput, type Place, pageAddress, type Screen, topicSlug } from '../../../../../plugin/render.tsx';
import { presentImage } from '../../../platform/files/stored-image.ts';
import type { Platform } from '../../../platform/platform.ts';
import { type Company, filesUrl, websiteOf } from '../../companies/index.ts';
import { findRedirect } from '../../sites/index.ts';
import { topicsInUse } from '../facets.ts';
import { pageScriptUrl } from '../plugin-files.ts';
import type { ReplyContent } from '../ready-reply.ts';
import { paintInput, screenAt, withoutUnseenTexts } from '../screens.ts';
import { fileAt } from './files.ts';
import type { Visit } from './visit.ts';

export const HTML = 'text/html; charset=utf-8';

/** A page that is yet to be rendered, whole or in parts. */
export interface Page {
  status: number;
  input: PageInput;
}

export function movedTo(location: string): ReplyContent {
  return { status: 301, location, type: 'text/plain; charset=utf-8', body: `Moved to ${location}` };
}

/** A topic by its own spelling, given that or its slug. */
export async function withTopicLookedUp(platform: Platform, company: Company, place: Place): Promise<Place> {
  if (!place.topic) return place;
  const slug = topicSlug(place.topic);
  const known = (await topicsInUse(platform, company)).find((topic) => topicSlug(topic) === slug);
  return { ...place, topic: known ?? place.topic };
}

/** What a signed-out visitor gets at a path. Links on the page start with `base`. */
export async function resolveVisit(
  platform: Platform,
  company: Company,
  visit: Visit,
  base: string,
): Promise<Page | ReplyContent> {
  const file = await fileAt(platform, company, visit);
  if (file) return file;

  const place = visit.place && (await withTopicLookedUp(platform, company, visit.place));
  const site = websiteOf(company) ?? base;
  const screen: Screen = place
    ? await screenAt(platform, company, place, visit.options, site)
    : { kind: 'missing', place: {} };
  if (screen.kind === 'item' && screen.item.slug !== place?.item) {
    return movedTo(pageAddress(base, { ...place, item: screen.item.slug }, visit.rest));
  }

  const isMissing = screen.kind === 'missing' || leadsToNothing(visit, screen);
  // The list itself is never missing, but an old blog may have named its posts in the query.
  const mayBeRedirected = isMissing || (!visit.path && visit.rest);
  const target = mayBeRedirected && (await findRedirect(platform, company, visit.path, visit.query));
  if (target) return movedTo(target);
  return { status: isMissing ? 404 : 200, input: await pageInput(platform, company, visit, screen, base) };
}

/** A page past the last, or the page of a topic or author without any post. */
function leadsToNothing({ path }: Visit, screen: Screen): boolean {
  if (screen.kind !== 'list' || screen.items.length > 0) return false;
  const { page, type, date, search } = screen.place;
  return Boolean(page || (path && !type && !date && !search));
}

export async function pageInput(
  platform: Platform,
  company: Company,
  { options, kept }: Visit,
  screen: Screen,
  base: string,
): Promise<PageInput> {
  // A few cards link to the pages as everyone has them.
  const hosted = { base, kept: options.compact && !kept.has('embed') && !kept.has('preview') ? '' : kept.toString() };
  const cardImages = {
    facebook: presentImage(platform, company.images.facebook)?.card_url,
    twitter: presentImage(platform, company.images.twitter)?.card_url,
  };
  return {
    ...(await paintInput(platform, company, { screen: withoutUnseenTexts(screen), options, hosted })),
    cardImages,
    feed: `${filesUrl(platform, company)}/feed.xml`,
    script: pageScriptUrl(platform),
  };
}
