import { and, type Column, type SQL, sql } from 'drizzle-orm';
import { textOf } from '../bodies/clean.ts';
import { type ItemRow, items, type SearchColumns } from '../tables.ts';
import { type Compound, compoundsOf, type Term } from './terms.ts';

/** Keeps a vector under PostgreSQL's limit of 1 MB. */
const MAX_WORDS = 14_000;
const MARK_LENGTH = 6;
/** Few, so that ranking reads a value that is stored within the row. */
const RANKED = { title: 12, teaser: 24, body: 12 };
const REPEATED = 3;
/** Shorter ones are mostly articles and prepositions. */
const SHORTEST_RANKED = 4;

interface Searched {
  id: string;
  language: string;
}

/** Each lexeme starts with its company's mark, so that a search reads only that company's part of the index. */
const markOf = (companyId: string): string => companyId.slice(0, MARK_LENGTH);

const termsIn = (compounds: Compound[]): Term[] => compounds.flatMap(({ parts, whole }) => [...whole, ...parts]);

function vectorOf(companyId: string, compounds: Compound[]): string {
  const terms = termsIn(compounds);
  const lexemes = new Set([...terms.map(({ word }) => word), ...terms.map(({ stem }) => stem)]);
  return [...lexemes]
    .slice(0, MAX_WORDS)
    .map((lexeme) => markOf(companyId) + lexeme)
    .join(' ');
}

function mostRepeated(body: Compound[]): string[] {
  const counts = new Map<string, number>();
  for (const compound of body) {
    for (const { stem } of termsIn([compound])) counts.set(stem, (counts.get(stem) ?? 0) + compound.count);
  }
  return [...counts]
    .filter(([stem, count]) => count >= REPEATED && stem.length >= SHORTEST_RANKED)
    .sort(([, one], [, other]) => other - one)
    .map(([stem]) => stem);
}

function weighted(stems: string[], most: number, position: string): string[] {
  return [...new Set(stems)].slice(0, most).map((stem) => `${stem}:${position}`);
}

export type Searchable = Pick<
  ItemRow,
  'companyId' | 'title' | 'description' | 'content' | 'pages' | 'services' | 'venue'
>;

export function searchColumns(item: Searchable, language: string): SearchColumns {
  const pages = item.pages.flatMap((page) => [page, ...page.sub_pages]);
  const read = (...texts: string[]): Compound[] => compoundsOf(texts.join(' '), language);
  const title = read(item.title);
  const teaser = read(...item.services, item.description, item.venue);
  const body = read(textOf(item.content), ...pages.flatMap((page) => [page.title, textOf(page.content)]));
  const stemsIn = (compounds: Compound[]): string[] => termsIn(compounds).map(({ stem }) => stem);
  const keyWords = [
    ...weighted(stemsIn(title), RANKED.title, '1A'),
    ...weighted(stemsIn(teaser), RANKED.teaser, '2B'),
    ...weighted(mostRepeated(body), RANKED.body, '3D'),
  ];
  return {
    words: vectorOf(item.companyId, [...title, ...teaser, ...body]),
    teaserWords: vectorOf(item.companyId, [...title, ...teaser]),
    keyWords: keyWords.join(' '),
    indexedIn: language,
  };
}

/** The start of a word, or another form of it. */
function anyFormOf({ word, stem }: Term, mark = ''): string {
  return `('${mark}${word}':*${stem === word ? '' : ` | '${mark}${stem}'`})`;
}

function queryFor({ id, language }: Searched, keyword: string): string {
  const allOf = (terms: Term[]): string[] =>
    terms.length > 0 ? [terms.map((term) => anyFormOf(term, markOf(id))).join(' & ')] : [];
  return compoundsOf(keyword, language)
    .map(({ parts, whole }) => `(${[parts, whole].flatMap(allOf).join(' | ')})`)
    .join(' & ');
}

/**
 * Replaces the table `items` in a query, keeping rows that have each word of `keyword`. Companies can share a mark, so
 * the query must still filter by company. The join has an optimisation fence, since the planner often prefers to scan
 * every item's words, which takes ten times as long as the index.
 */
export function itemsMentioning(companies: Searched[], keyword: string): SQL {
  const queries = [...new Set(companies.map((company) => queryFor(company, keyword)))].filter(Boolean);
  // One parameter per query, so that one cached plan serves every keyword.
  const asked = sql.join(
    queries.map((query) => sql`${query}::tsquery`),
    sql`, `,
  );
  return sql`unnest(array[${asked}]::tsquery[]) as asked,
    lateral (select * from ${items} where ${items.words} @@ asked offset 0) as ${items}`;
}

/** By the title, then the rest of the teaser, then what the body repeats. Of a gated item the body has no say. */
function relevanceTo({ language }: Searched, keyword: string): SQL {
  const query = termsIn(compoundsOf(keyword, language)).map((term) => anyFormOf(term));
  const weights = sql`case when ${items.gated} then '{0,0,0.4,1}'::real[] else '{0.1,0,0.4,1}'::real[] end`;
  return sql`ts_rank(${weights}, ${items.keyWords}, ${query.join(' | ') || 'none'}::tsquery)`;
}

/**
 * The parts of a query for a visitor's search among some items, with the best match first. A common word matches every
 * item, so each row is filtered and ranked as it is read, and only its id and `sortColumns` are passed on.
 */
export function publicSearch(
  company: Searched,
  keyword: string,
  among: SQL | undefined,
  sortColumns: Column[],
): { from: SQL; order: SQL } {
  const asked = sql`${queryFor(company, keyword) || null}::tsquery`;
  // Searching a gated item's body would leak it word by word.
  const isOpen = sql`(not ${items.gated} or ${items.teaserWords} @@ ${asked})`;
  // The subquery hides the keyword from the planner, so that one plan serves all. `is true` hides the other
  // conditions, so that it uses the index of words, as in `itemsMentioning`.
  const where = sql`${items.words} @@ (select ${asked}) and (${and(among, isOpen)}) is true`;
  const columns = sql.join([items.id, ...sortColumns, sql`${relevanceTo(company, keyword)} as relevance`], sql`, `);
  return {
    from: sql`(select ${columns} from ${items} where ${where} offset 0) as ${items}`,
    order: sql`relevance desc`,
  };
}
