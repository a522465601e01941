import { and, desc, eq, ne } from 'drizzle-orm';
import type { Profile } from '../../../../api/contract/onboarding.ts';
import { ENGLISH } from '../../../../api/messages.ts';
import { englishNameOf } from '../../../platform/languages/catalogues.ts';
import type { Platform } from '../../../platform/platform.ts';
import { clip } from '../../../platform/text/words.ts';
import { avoidedOf, type Company, servicesOf } from '../../companies/index.ts';
import { items, votes } from '../../content/index.ts';
import { bulleted } from './prompts.ts';

/** The only profile answers sent to a model. A new question stays private until it is listed here. */
const SHARED = {
  business_alias: 'Also known as',
  industry_category: 'Industry',
  business_type: 'Kind of business',
  company_bio: 'About',
  business_focus: 'Focus',
  products: 'Products',
  client_address_city: 'Town',
  client_address_state: 'Region',
  primary_location: 'Places served',
  primary_geographic_focus: 'Reach',
  languages_spoken: 'Languages',
  ideal_customer_description: 'Audience',
  target_industry: 'The audience’s industry',
  buyer_job_titles: 'Buyers’ roles',
  customer_job: 'The audience’s work',
  customer_age: 'Ages',
  education_level: 'Education',
  customer_interests: 'Interests',
  customer_psychographics: 'Attitudes',
  customer_problems: 'Their problems',
  biggest_challenges: 'Challenges',
  decision_making_process: 'How they decide',
  customer_choices_reason: 'Why they choose this business',
  brand_voice: 'Voice',
  primary_business_goals: 'Business goals',
  primary_content_objectives: 'Objectives of its content',
  preferred_topic_pillars: 'Topic pillars',
  article_types: 'Article types',
  keywords_to_target: 'Keywords',
  manual_topic_selection: 'Titles the client has asked for',
  topics: 'Topics the client has asked for',
  social_media_content_repurposing: 'Wishes for social media',
  final_notes_special_requests: 'Other wishes',
} satisfies Partial<Record<keyof Profile, string>>;

// Local models often read only 4,000 tokens, the answer included.
const ANSWER_LENGTH = 800;
const OBJECTIONS = 10;

/** What a writer should know about a company, a line for each thing. */
export async function briefOf(platform: Platform, company: Company): Promise<string> {
  const { profile } = company;
  const described = profile.products_services ?? [];
  const services = servicesOf(company).map((name) => described.find((entry) => entry.name === name) ?? name);
  const lines = [
    ['Name', company.name],
    // English is also what a company has until someone chooses, so then its own answers decide.
    ['Language to write in', company.language === ENGLISH.language ? '' : englishNameOf(company.language)],
    ['Services', clip(inWords(services), 2 * ANSWER_LENGTH)],
    ...Object.entries(SHARED).map(([key, label]) => [
      label,
      clip(inWords(profile[key as keyof typeof SHARED]), ANSWER_LENGTH),
    ]),
    ['Topics to avoid', profile.topics_to_avoid],
    ['Phrases to avoid', inWords(avoidedOf(company).phrases)],
    ['Objections to earlier drafts', bulleted(await objectionsOf(platform, company))],
  ];
  return lines.flatMap(([label, value]) => (value ? `${label}: ${value}` : [])).join('\n');
}

function inWords(answer: string | (string | { name: string; description?: string })[] = ''): string {
  if (typeof answer === 'string') return answer;
  const entries = answer.map((entry) => (typeof entry === 'string' ? { name: entry } : entry));
  return entries.map(({ name, description }) => (description ? `${name} (${description})` : name)).join('; ');
}

async function objectionsOf({ db }: Platform, company: Company): Promise<string[]> {
  const latest = await db
    .select({ title: items.title, reason: votes.reason })
    .from(votes)
    .innerJoin(items, eq(items.id, votes.itemId))
    .where(and(eq(items.companyId, company.id), eq(votes.vote, 'down'), ne(votes.reason, '')))
    .orderBy(desc(votes.createdAt))
    .limit(OBJECTIONS);
  return latest.map(({ title, reason }) => `“${clip(title, 80)}”: ${clip(reason, 300)}`);
}
