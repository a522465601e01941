import { prose } from './prose.ts';
import { companyName, itemSlug, type Library } from './seed.ts';

export const ONE_LARGE_STREAM: Library = { companies: 1, items: 1000, words: 800, statuses: ['stream'] };

const STREAM = '/api/v1/stream_plugin';

/** Addresses to ask for. Those made by a function walk over all companies, and none is ever made twice. */
export function addressesOf(companies: number, pages: number) {
  const text = prose(7);
  let count = 0;
  const company = (): string => `company_name=${companyName(++count % companies)}&unseen=${count}`;
  const page = (): string => `page=${1 + (count % pages)}`;
  const first = companyName(0);
  return {
    list: `${STREAM}/streamed-articles?company_name=${first}`,
    item: `${STREAM}/article-content?company_name=${first}&title=${itemSlug(0)}`,
    hostedPage: `/s/${first}/${itemSlug(0)}`,
    unseenList: (): string => `${STREAM}/streamed-articles?${company()}&${page()}`,
    unseenSearch: (): string => `${STREAM}/streamed-articles?${company()}&search=${text.word()}`,
    adminList: (): string => `/api/v1/articles/?${company()}&${page()}`,
    adminSearch: (): string => `/api/v1/articles/?${company()}&keyword=${text.word()}`,
    counts: (): string => `/api/v1/articles/article-counts?${company()}`,
  };
}
