import { distinct } from './lists.ts';

export const MAX_TAGS = 500;
export const MAX_TAGGED_AT_ONCE = 100;
export const MAX_TAG_LENGTH = 100;

/** In quotes, as Mailchimp writes each tag, or else up to the next separator. Google separates them by three colons. */
const WRITTEN_TAG = /\s*(?:"((?:[^"]|"")*)"\s*|((?:(?!:::)[^,;\n])*))(?:[,;\n]|:::|$)/gy;

/** The tags in one cell of a spreadsheet. */
export function splitTags(cell: string): string[] {
  const written = [...cell.matchAll(WRITTEN_TAG)].map(
    ([, quoted, plain = '']) => quoted?.replaceAll('""', '"') ?? plain,
  );
  return distinct(written.map((tag) => tag.replace(/\s+/g, ' ').trim()));
}

/** One cell that `splitTags` reads back. */
export function joinTags(tags: string[]): string {
  return tags.map((tag) => (/[",;]|:::/.test(tag) ? `"${tag.replaceAll('"', '""')}"` : tag)).join(', ');
}
