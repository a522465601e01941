import { z } from 'zod';
import { readBrandColors } from '../brand-colors.ts';
import {
  companyName,
  companyQuery,
  emailAddress,
  id,
  line,
  listOf,
  paragraphs,
  phoneNumber,
  textList,
  timeZone,
  webAddress,
} from './fields.ts';
import { language } from './languages.ts';
import { route } from './route.ts';

const short = line(200);
const long = paragraphs(5000);
const list = textList(short);

const color = short.refine((typed) => typed === '' || readBrandColors([typed]).length > 0, {
  error: ({ input }) => `“${input}” is not a colour we know. Use a code such as #0b6470, or a name such as navy.`,
});

const productOrService = z.object({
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
    client_email: z.union([emailAddress, line(0)], 'Enter an email address.'),
    client_phone_number: phoneNumber,
    business_alias: short,
    client_website_url: webAddress,
    client_address: line(500),
    client_address_street: short,
    client_address_apt: short,
    client_address_city: short,
    client_address_state: short,
    client_address_zip_code: short,
    business_phone: phoneNumber,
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
    brand_colors: textList(color),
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
  .refine((name) => !/\p{Cc}|\p{Cs}|^[\p{Cf} ]+$/u.test(name), 'Use printable characters only.');

const contactDetails = profile.pick({
  business_alias: true,
  client_website_url: true,
  business_phone: true,
  client_first_name: true,
  client_last_name: true,
  client_email: true,
  client_phone_number: true,
  client_address: true,
  client_address_street: true,
  client_address_apt: true,
  client_address_city: true,
  client_address_state: true,
  client_address_zip_code: true,
});

const onboardingForm = profile
  .extend({
    company_name: z.string(),
    client_id: z.string(),
    slug: z.string(),
    time_zone: z.string(),
    language: z.string(),
    created_at: z.string(),
  })
  .meta({ id: 'OnboardingForm' });

/** Whose a new company is, and what it starts with. */
export const startingPoint = z.object({
  partner_id: id.optional().describe('For the owner: the partner that the company joins'),
  settings_from: companyName
    .optional()
    .describe(
      'A company whose schedule, content settings and general answers it starts with. What is sent comes first',
    ),
});

export type Profile = z.output<typeof profile>;
export type OnboardingForm = z.output<typeof onboardingForm>;

export const onboardingRoutes = {
  ...route('POST onboarding_form/create', {
    summary: 'Onboard a company',
    idempotent: true,
    access: 'admin',
    body: profile.extend({
      company_name: newCompanyName,
      time_zone: timeZone.optional(),
      language: language.optional(),
      ...startingPoint.shape,
    }),
    reply: onboardingForm,
    status: 201,
  }),
  ...route('GET onboarding_form/{company_name}', {
    summary: 'Read a company’s profile',
    access: 'admin',
    reply: onboardingForm,
  }),
  ...route('PUT onboarding_form/update', {
    summary: 'Change the answers that are sent, and leave the rest',
    access: 'admin',
    query: companyQuery,
    body: profile.extend({ time_zone: timeZone.optional(), language: language.optional() }),
    reply: onboardingForm,
  }),
  ...route('PUT onboarding_form/update_company_info', {
    summary: 'Change a company’s name or contact details; former names keep working',
    access: 'admin',
    body: contactDetails.extend({
      company_name: companyName,
      new_company_name: newCompanyName.optional(),
      time_zone: timeZone.optional(),
      language: language.optional(),
    }),
    reply: onboardingForm,
  }),
  ...route('GET onboarding_form/get-all-api-keys', {
    summary: 'List the caller’s companies with their public embed keys',
    access: 'admin',
    reply: listOf(z.object({ company_id: z.string(), company_name: z.string(), api_key: z.string() })),
  }),
};
