import type { Profile } from '../../../api/contract/onboarding.ts';
import type { NewCompany } from './commands.ts';
import type { Company } from './tables.ts';

/** The answers that suit a like business. Free text is left out, since it speaks of the company that it was written for. */
const SHARED_ANSWERS: (keyof Profile)[] = [
  'business_type',
  'primary_geographic_focus',
  'languages_spoken',
  'primary_content_objectives',
  'preferred_topic_pillars',
  'article_types',
  'brand_voice',
  'image_style',
  'approval_publishing_workflow',
  'gated_content_strategy',
];

/** Shared only within one industry. */
const TRADE_ANSWERS: (keyof Profile)[] = ['industry_category', 'services'];

/** Fills what `own` leaves open from `model`. It is a list of what may be shared, so a new setting stays private. */
export function withSettingsOf(model: Company | undefined, own: NewCompany): NewCompany {
  if (!model) return own;
  const industry = own.profile?.industry_category;
  const isSameTrade = !industry || industry.toLowerCase() === model.profile.industry_category?.toLowerCase();
  const names = [...SHARED_ANSWERS, ...(isSameTrade ? TRADE_ANSWERS : [])];
  const answers = Object.entries(model.profile).filter(([name]) => names.includes(name as keyof Profile));
  const { paused: _paused, ...streaming } = model.streaming;
  return {
    ...own,
    timeZone: own.timeZone ?? model.timeZone,
    language: own.language ?? model.language,
    currency: own.currency ?? model.currency,
    contentVisibility: model.contentVisibility,
    avoidedPhrases: model.avoidedPhrases,
    streaming,
    profile: { ...Object.fromEntries(answers), ...own.profile },
  };
}
