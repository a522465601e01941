import {
  listQuery,
  type Options,
  openingOf,
  type Painted,
  type PaintInput,
  type Place,
  type Screen,
} from '../../../../plugin/render.tsx';
import type { Section } from '../../../api/contract/stream.ts';
import type { Platform } from '../../platform/platform.ts';
import { type Company, homeOf, sharingUrl, streamTranslator, websiteOf } from '../companies/index.ts';
import { facetsOf } from './facets.ts';
import { readerUrl } from './plugin-files.ts';
import { presentPreview, presentPublicCompany, presentTeasers, presentWhole } from './presenters.ts';
import { findPublished, listPublished } from './published.ts';
import { wordsToSend } from './words.ts';

/** What a signed-out visitor finds at a place. */
export async function screenAt(
  platform: Platform,
  company: Company,
  place: Place,
  options: Options,
  site = websiteOf(company),
): Promise<Screen> {
  if (!place.item) {
    const page = await listPublished(platform, company, listQuery(place, options));
    return { kind: 'list', place, ...presentTeasers(platform, company, page) };
  }
  const item = await findPublished(platform, company, { type: 'articles', title: place.item });
  if (!item) return { kind: 'missing', place };
  const shown = item.gated ? presentPreview(platform, company, item) : presentWhole(platform, company, item, site);
  return { kind: 'item', place, item: await shown };
}

/** Where every link loads a page, a guide's other pages need only their titles. */
export function withoutUnseenTexts(screen: Screen): Screen {
  if (screen.kind !== 'item' || !('pages' in screen.item)) return screen;
  const { item, place } = screen;
  const needed = [place.section, openingOf(item)?.slug];
  const cut = <Page extends Section>(page: Page): Page =>
    needed.includes(page.slug) ? page : { ...page, content: '', table_of_contents: [] };
  const pages = item.pages.map((page) => ({ ...cut(page), sub_pages: page.sub_pages.map(cut) }));
  return { ...screen, item: { ...item, pages } };
}

export async function paintInput(
  platform: Platform,
  company: Company,
  view: Pick<Painted, 'screen' | 'options' | 'hosted'>,
): Promise<PaintInput> {
  const shown = presentPublicCompany(platform, company);
  const facets = await facetsOf(platform, company, view.options);
  return {
    company: shown,
    painted: {
      company: company.slug,
      home: homeOf(platform, company),
      sharing: sharingUrl(platform, company),
      facets,
      words: wordsToSend(company, ['errors', 'stream']),
      ...view,
    },
    t: streamTranslator(company),
    script: readerUrl(platform),
  };
}
