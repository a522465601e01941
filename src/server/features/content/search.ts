import { type Column, type SQL, sql } from 'drizzle-orm';
import { wordsOf } from '../../platform/words.ts';
import { textOf } from './html.ts';
import type { ItemRow } from './tables.ts';

// Together these keep a vector under PostgreSQL's limit of 1 MB.
const MAX_WORDS = 15_000;
const MAX_WORD_LENGTH = 16;

/** Words are split here, not by PostgreSQL, whose parser depends on the database's locale. */
function lexemes(text: string): string[] {
  const shortened = wordsOf(text).map((word) => [...word].slice(0, MAX_WORD_LENGTH).join(''));
  return [...new Set(shortened)].slice(0, MAX_WORDS);
}

type Searchable = Pick<ItemRow, 'title' | 'description' | 'content' | 'pages' | 'services' | 'venue'>;

export function searchColumns(item: Searchable): { words: string; teaserWords: string } {
  const teaser = [item.title, item.description, item.venue, ...item.services].join(' ');
  const pages = item.pages.flatMap((page) => [page, ...page.sub_pages]);
  const body = [textOf(item.content), ...pages.flatMap(({ title, content }) => [title, textOf(content)])].join(' ');
  return { words: lexemes(`${teaser} ${body}`).join(' '), teaserWords: lexemes(teaser).join(' ') };
}

/** True where each word of `keyword` begins a word of the column. A keyword without any word matches nothing. */
export function matchesWords(column: Column, keyword: string): SQL {
  const query = lexemes(keyword).map((word) => `'${word}':*`);
  return query.length > 0 ? sql`${column} @@ ${query.join(' & ')}::tsquery` : sql`false`;
}
