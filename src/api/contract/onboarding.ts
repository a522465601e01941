import { z } from 'zod';
import { emailAddress, id, line, paragraphs, timeZone, webAddress } from './fields.ts';
import { route } from './route.ts';

const short = line(200);
const long = paragraphs(5000);
const list = z.array(line(200).min(1)).max(100);

export const productOrService = z.object({
  name: line(200).min(1),
  description: paragraphs(1000).optional(),
  url: webAddress.optional(),
});

const topic = z.object({ name: line(200).min(1), description: paragraphs(1000).optional() });

/** What an agency knows about a client. Every answer is optional. */
export const profile = z
  .object({
    partner_company: short,
    account_manager: short,
    client_first_name: short,
    client_last_name: short,
    client_email: z.union([emailAddress, z.literal('')], 'Enter an email address.'),
    client_phone_number: short,
    business_alias: short,
    client_website_url: webAddress,
    client_address: line(500),
    client_address_street: short,
    client_address_apt: short,
    client_address_city: short,
    client_address_state: short,
    client_address_zip_code: short,
    business_phone: short,
    industry_category: short,
    business_focus: long,
    business_stage: short,
    revenue_range: short,
    ideal_customer_description: long,
    target_industry: short,
    customer_problems: long,
    customer_job: long,
    customer_gender: short,
    customer_interests: long,
    customer_choices_reason: long,
    income_level: short,
    competitors_strengths: long,
    topics_to_avoid: long,
    content_scheduling_preferences: long,
    social_media_content_repurposing: long,
    final_notes_special_requests: long,
    company_bio: long,
    business_type: list,
    primary_geographic_focus: list,
    buyer_job_titles: list,
    customer_age: list,
    customer_generation: list,
    education_level: list,
    marital_status: list,
    household_size: list,
    primary_location: list,
    urban_rural: list,
    languages_spoken: list,
    business_size: list,
    annual_revenue: list,
    primary_business_goals: list,
    customer_psychographics: list,
    biggest_challenges: list,
    decision_making_process: list,
    technology_preferences: list,
    marketing_channel_preferences: list,
    brand_affinities: list,
    primary_content_objectives: list,
    preferred_topic_pillars: list,
    manual_topic_selection: list,
    keywords_to_target: list,
    top_competitors: list,
    brand_voice: list,
    brand_colors: list,
    image_style: list,
    approval_publishing_workflow: list,
    gated_content_strategy: list,
    products: list,
    services: list,
    article_types: list,
    products_services: z.array(productOrService).max(100),
    topics: z.array(topic).max(100),
  })
  .partial();

export const newCompanyName = line(100)
  .min(1)
  .refine((name) => !/\p{Cc}|\p{Cs}/u.test(name), 'Use printable characters only.');

const onboardingForm = profile
  .extend({ company_name: z.string(), client_id: z.string(), slug: z.string(), created_at: z.string() })
  .meta({ id: 'OnboardingForm' });

export type Profile = z.output<typeof profile>;
export type OnboardingForm = z.output<typeof onboardingForm>;

export const onboardingRoutes = {
  ...route('POST onboarding_form/create', {
    summary: 'Onboard a company',
    access: 'admin',
    body: profile.extend({
      company_name: newCompanyName,
      time_zone: timeZone.optional(),
      partner_id: id.optional().describe('For the owner: the partner that the company joins'),
    }),
    reply: onboardingForm,
    status: 201,
  }),
  ...route('GET onboarding_form/{company_name}', {
    summary: 'Read a company’s profile',
    access: 'admin',
    reply: onboardingForm,
  }),
};
