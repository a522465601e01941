import type { OnboardingForm } from '../../../api/contract/onboarding.ts';
import type { CompanySettings, CompanySummary } from '../../../api/contract/settings.ts';
import { escapeHtml } from '../../platform/html.ts';
import type { Platform } from '../../platform/platform.ts';
import type { Company } from './tables.ts';

export function presentCompany(company: Company): CompanySummary {
  const industry = company.profile.industry_category;
  return {
    company_id: company.id,
    company_name: company.name,
    slug: company.slug,
    partner_id: company.partnerId,
    industries: industry ? [industry] : [],
    time_zone: company.timeZone,
    is_sample: company.isSample,
  };
}

export function presentSettings(platform: Platform, company: Company): CompanySettings {
  return {
    ...presentCompany(company),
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
    created_at: company.createdAt.toISOString(),
  };
}

/** The reserved height keeps the host's page from jumping when the stream arrives. */
export function embedSnippet({ config }: Platform, company: Company): string {
  return [
    `<script async src="${config.streamUrl}/plugin/stream.js"></script>`,
    `<content-stream company_name="${escapeHtml(company.name)}" style="display:block;min-height:100vh"></content-stream>`,
  ].join('\n');
}

export function hostedPageUrl({ config }: Platform, company: Pick<Company, 'slug'>, itemSlug?: string): string {
  const segments = itemSlug === undefined ? [company.slug] : [company.slug, itemSlug];
  return `${config.streamUrl}/s/${segments.map(encodeURIComponent).join('/')}`;
}
