import { type SQL, type SQLWrapper, sql } from 'drizzle-orm';
import type { Window } from '../../../http/paging.ts';
import { only } from '../../../platform/database/database.ts';
import { selectListOf } from '../../../platform/database/select-list.ts';
import type { Platform } from '../../../platform/platform.ts';
import { headColumns, type ItemTeaser, teaserColumns } from '../items/find.ts';
import { type ItemHead, items } from '../tables.ts';

export interface ItemPage<Head = ItemHead> {
  heads: Head[];
  total: number;
}

export interface Selection {
  /** What stands in for the table, such as `itemsMentioning`. */
  from?: SQL;
  where?: SQL;
  /** How many there are, where that is known without counting. */
  total?: number;
}

const HEAD = selectListOf(headColumns);
const TEASER = selectListOf(teaserColumns);

type Paging = [platform: Platform, selection: Selection, sortedBy: SQLWrapper[], window: Window];

export const pageOfItems = (...paging: Paging): Promise<ItemPage> => pageOf(HEAD, ...paging);
export const pageOfTeasers = (...paging: Paging): Promise<ItemPage<ItemTeaser>> => pageOf(TEASER, ...paging);

/** The one list query. It picks the page's ids first, which an index alone can often do, and reads only those rows. */
async function pageOf<Head>(
  columns: { sql: SQL; read(row: Record<string, unknown>): Head },
  ...[platform, selection, sortedBy, { offset, limit }]: Paging
): Promise<ItemPage<Head>> {
  const order = sql.join([...sortedBy, items.id], sql`, `);
  const counted = selection.total === undefined ? sql`(count(*) over ())::int` : sql`null`;
  // The page size is inlined, so that PostgreSQL reuses one plan for all pages.
  const picked = sql`select ${items.id}, ${counted} as total ${rowsOf(selection)}
    order by ${order} offset ${offset} limit ${sql`${limit}`.inlineParams()}`;
  const { rows } = await platform.prepared.execute<{ total: number }>(
    sql`select ${columns.sql}, page.total from ${items}
      join (select *, row_number() over () as place from (${picked}) as picked) as page using (id) order by page.place`,
  );
  const total = selection.total ?? rows[0]?.total ?? (offset > 0 ? await countOf(platform, selection) : 0);
  return { heads: rows.map(columns.read), total };
}

export async function countOf({ db }: Platform, selection: Selection): Promise<number> {
  const { rows } = await db.execute<{ total: number }>(sql`select count(*)::int as total ${rowsOf(selection)}`);
  return only(rows).total;
}

function rowsOf({ from, where }: Selection): SQL {
  return sql`from ${from ?? items} where ${where ?? sql`true`}`;
}
