import type { Referral } from '../../../api/contract/referral.ts';
import type { Source } from '../../../api/sources.ts';

/** In order: Gemini and Gmail are on Google's domain, and are not its search. Android apps name their package. */
const HOSTS: [Source, RegExp][] = [
  [
    'ai',
    /(^|\.)(chatgpt\.com|openai\.com|perplexity\.ai|claude\.ai|(gemini|notebooklm)\.google\.com|copilot\.(microsoft\.com|com)|deepseek\.com|grok\.com|meta\.ai|mistral\.ai|poe\.com|you\.com|duck\.ai)$/,
  ],
  ['gbp', /^(maps|business)\.google\.|^com\.google\.android\.apps\.maps$/],
  [
    'search',
    /^((www|m|[a-z]{2})\.)?(google|bing|duckduckgo|ecosia|qwant|startpage|kagi|baidu|yandex)(\.com?)?\.[a-z]{2,3}$/,
  ],
  ['search', /(^|\.)search\.(yahoo|brave|naver|seznam|aol)\.|^com\.google\.android\.googlequicksearchbox$/],
  ['facebook', /(^|\.)(facebook\.com|fb\.(com|me)|messenger\.com)$|^com\.facebook\./],
  ['instagram', /(^|\.)instagram\.com$|^com\.instagram\./],
  ['linkedin', /(^|\.)(linkedin\.com|lnkd\.in)$|^com\.linkedin\./],
  ['twitter', /(^|\.)(t\.co|x\.com|twitter\.com)$|^com\.twitter\./],
];

/** What we, other tools and people write as `utm_source`. */
const NAMES: [Source, RegExp][] = [
  ['ai', /^(chatgpt|openai|perplexity|claude|gemini|copilot)$/],
  ['gbp', /^(gbp|gmb|google.?(my.?)?business(.?profile)?)$/],
  ['search', /^(google|bing)$/],
  ['facebook', /^(facebook|fb)$/],
  ['instagram', /^(instagram|ig)$/],
  ['linkedin', /^linkedin$/],
  ['twitter', /^(twitter|x)$/],
  ['newsletter', /^newsletter$/],
];

const find = (table: [Source, RegExp][], text: string): Source | undefined =>
  table.find(([, pattern]) => pattern.test(text))?.[0];

/** A link's tags count before the site that it was on, since apps and mail programs hide that. */
export function sourceOf({ utm_source = '', utm_medium = '', referrer = '' }: Referral): Source {
  const tag = utm_source.trim().toLowerCase();
  const host = (URL.parse(referrer)?.hostname || referrer).toLowerCase();
  const tagged =
    find(NAMES, tag) ?? find(HOSTS, tag) ?? (/^(e-?mail|newsletter)$/i.test(utm_medium) ? 'newsletter' : undefined);
  return tagged ?? find(HOSTS, host) ?? (tag || host ? 'other' : 'direct');
}

export interface Campaign {
  source: Source;
  medium: 'social' | 'email';
  name: string;
}

/** Adds UTM tags, which the client's own analytics read too. A link that has some keeps them. */
export function withCampaign(address: string, { source, medium, name }: Campaign): string {
  const url = URL.parse(address);
  if (!url || url.searchParams.has('utm_source')) return address;
  const tags = new URLSearchParams({ utm_source: source, utm_medium: medium, utm_campaign: name });
  url.search = [url.search.slice(1), tags].filter(Boolean).join('&');
  return url.href;
}

/** The parameters that networks, adverts and mail tools add to a link. */
export const CAMPAIGN_TAG =
  /^(utm_\w*|[a-z]{1,4}clid|[gw]braid|gad_\w+|igsh(id)?|li_fat_id|mc_[ce]id|_gl|srsltid)(=|$)/;

/** Leaves the rest of the address exactly as it is spelled. */
export function withoutTags(address: string): string {
  const at = address.indexOf('?');
  if (at < 0) return address;
  const own = address
    .slice(at + 1)
    .split('&')
    .filter((parameter) => !CAMPAIGN_TAG.test(parameter));
  return address.slice(0, at) + (own.length > 0 ? `?${own.join('&')}` : '');
}
