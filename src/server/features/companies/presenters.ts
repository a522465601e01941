import type { OnboardingForm } from '../../../api/contract/onboarding.ts';
import type { CompanySettings, CompanySummary, DeletedCompany } from '../../../api/contract/settings.ts';
import { escapeHtml } from '../../../api/html.ts';
import { ENGLISH } from '../../../api/messages.ts';
import { API_BASE } from '../../http/api-routes.ts';
import { presentImage } from '../../platform/files/stored-image.ts';
import { inLanguage, t } from '../../platform/languages/current.ts';
import type { Platform } from '../../platform/platform.ts';
import { homeOf, hostedUrl } from './addresses.ts';
import { brandColor, gatedTypes, heroOf, socialCardsOf, visibilityOf } from './appearance.ts';
import type { Reservation } from './reserved-names.ts';
import { industriesOf } from './services.ts';
import type { Company } from './tables.ts';
import { usualWording } from './wording.ts';

export function presentCompany(company: Company): CompanySummary {
  return {
    company_id: company.id,
    company_name: company.name,
    slug: company.slug,
    partner_id: company.partnerId,
    industries: industriesOf(company),
    time_zone: company.timeZone,
    language: company.language,
    gated_types: gatedTypes(company),
    brand_color: brandColor(company),
    is_sample: company.isSample,
  };
}

export function presentSettings(platform: Platform, company: Company): CompanySettings {
  const { profile, images } = company;
  return {
    ...presentCompany(company),
    hero_image: presentImage(platform, images.hero),
    company_image: presentImage(platform, images.company),
    facebook_image: presentImage(platform, images.facebook),
    twitter_image: presentImage(platform, images.twitter),
    icon_image: presentImage(platform, images.icon),
    brand_colors: profile.brand_colors ?? [],
    wording: company.wording,
    usual_wording: usualWording(company),
    currency: company.currency,
    disclaimer: company.disclaimer,
    client_website_url: profile.client_website_url ?? '',
    sites: company.sites,
    hero_settings: heroOf(company),
    content_visibility: visibilityOf(company),
    products_services: profile.products_services ?? [],
    social_cards: socialCardsOf(company),
    gbp_url: company.gbpUrl,
    menu_links: company.menuLinks,
    stream_url: hostedUrl(platform, company),
    home_url: homeOf(platform, company).url,
    embed_key: company.embedKey,
    embed_snippet: embedSnippet(platform, company),
    updated_at: company.updatedAt.toISOString(),
  };
}

export function presentOnboardingForm(company: Company): OnboardingForm {
  return {
    ...company.profile,
    company_name: company.name,
    client_id: company.id,
    slug: company.slug,
    time_zone: company.timeZone,
    language: company.language,
    created_at: company.createdAt.toISOString(),
  };
}

export function presentEmbedKey(company: Company): { company_id: string; company_name: string; api_key: string } {
  return { company_id: company.id, company_name: company.name, api_key: company.embedKey };
}

export function presentReservation({ id, name, names, deletedAt }: Reservation): DeletedCompany {
  return { company_id: id, company_name: name, names, deleted_at: deletedAt.toISOString() };
}

/** The host's page may declare another encoding than it was saved in, or none. */
function inAscii(text: string): string {
  return escapeHtml(text).replace(/[^ -~]/gu, (character) => `&#${character.codePointAt(0)};`);
}

/** Those that name the company. Without the server, only the snippet can say in its language that nothing came. */
export function elementAttributes({ language }: Company, name: string): string {
  const notice = inLanguage(language, () => t('This content could not be loaded. Please try again later.'));
  return `company_name="${inAscii(name)}"${language === ENGLISH.language ? '' : ` data-notice="${inAscii(notice)}"`}`;
}

/**
 * The reserved height keeps the host's page from jumping when the stream arrives. The link asks for the first screen
 * while the script is still on its way, which saves a round trip; the stream works without it.
 */
export function embedSnippet({ config }: Platform, company: Company): string {
  const query = new URLSearchParams({ company_name: company.name, place: '' });
  const firstScreen = `${config.streamUrl}${API_BASE}/stream_plugin/first-paint?${query}`;
  return [
    `<script async src="${config.streamUrl}/plugin/stream.js"></script>`,
    `<content-stream ${elementAttributes(company, company.name)} style="display:block;min-height:100vh"></content-stream>`,
    `<link rel="preload" as="fetch" crossorigin href="${escapeHtml(firstScreen)}">`,
  ].join('\n');
}
