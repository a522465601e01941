import { sectionsOf } from '../../../../plugin/render.tsx';
import type { ItemPreview, PublicCompany, StreamedItem, Teaser } from '../../../api/contract/stream.ts';
import { presentImage } from '../../platform/files/stored-image.ts';
import type { Platform } from '../../platform/platform.ts';
import {
  addressOf,
  brandColor,
  type Company,
  directionsUrl,
  heroOf,
  homeOf,
  socialLinks,
  websiteOf,
} from '../companies/index.ts';
import {
  hasEnded,
  type ItemHead,
  type ItemPage,
  type ItemRow,
  type ItemTeaser,
  presentBasics,
  presentSearchFields,
  withText,
} from '../content/index.ts';
import { presentCallToAction, presentForms } from './forms.ts';
import { relatedTo } from './published.ts';

function presentTeaser(platform: Platform, company: Company, item: ItemTeaser): Teaser {
  return Object.assign(presentBasics(platform, company, item), { has_ended: hasEnded(item, platform.clock.now()) });
}

export function presentTeasers(
  platform: Platform,
  company: Company,
  { heads, total }: ItemPage<ItemTeaser>,
): { items: Teaser[]; total_count: number } {
  return { items: heads.map((item) => presentTeaser(platform, company, item)), total_count: total };
}

/** An item's screen without its body: all that a gated one shows. */
export async function presentPreview(platform: Platform, company: Company, item: ItemHead): Promise<ItemPreview> {
  const related = await relatedTo(platform, company, item);
  return {
    ...presentTeaser(platform, company, item),
    ...presentSearchFields(item),
    updated_at: item.updatedAt.toISOString(),
    disclaimer: company.disclaimer,
    call_to_action: await presentCallToAction(platform, company, item),
    related: related.map((other) => presentTeaser(platform, company, other)),
  };
}

/** The whole item, whether gated or not. The caller decides who may have it. Relative links lead to `site`. */
export async function presentWhole(
  platform: Platform,
  company: Company,
  item: ItemRow,
  site = websiteOf(company),
): Promise<StreamedItem> {
  const { content, pages } = item;
  const body = await withText('shownBody', { content, pages, site, streamUrl: platform.config.streamUrl });
  const texts = [body, ...sectionsOf(body.pages)].map((text) => text.content);
  return {
    ...(await presentPreview(platform, company, item)),
    ...body,
    forms: await presentForms(platform, company, item, texts),
  };
}

export function presentPublicCompany(platform: Platform, company: Company): PublicCompany {
  const { profile, images } = company;
  const { enabled, ...words } = heroOf(company);
  const hero = { ...words, image: presentImage(platform, images.hero) };
  const offers = profile.products_services ?? [];
  return {
    company_name: company.name,
    description: profile.company_bio ?? '',
    website: profile.client_website_url ?? '',
    url: homeOf(platform, company).url,
    brand_color: brandColor(company),
    logo: presentImage(platform, images.company),
    icon: presentImage(platform, images.icon),
    menu_links: company.menuLinks,
    hero: enabled && Object.values(hero).some(Boolean) ? hero : null,
    products_services: offers.map(({ name, description = '', url = '' }) => ({ name, description, url })),
    social_cards: socialLinks(company),
    address: addressOf(company),
    postal_address: {
      street: [profile.client_address_street, profile.client_address_apt].filter(Boolean).join(', '),
      city: profile.client_address_city ?? '',
      region: profile.client_address_state ?? '',
      postal_code: profile.client_address_zip_code ?? '',
    },
    phone: profile.business_phone ?? '',
    directions_url: directionsUrl(company),
  };
}
