import { type SQL, sql } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';

interface Orderable<Row> {
  orderBy(...columns: PgColumn[]): { limit(count: number): PromiseLike<Row[]> };
}

/**
 * Reads a table of any length, `size` rows at a time. `key` names the selected columns that order the rows and tell
 * them apart; `select` must add `unread` to its condition.
 */
export async function* inBatches<Key extends string, Row extends Record<Key, unknown>>(
  size: number,
  key: Record<Key, PgColumn>,
  select: (unread?: SQL) => Orderable<Row>,
): AsyncGenerator<Row[]> {
  const columns = Object.values<PgColumn>(key);
  let unread: SQL | undefined;
  do {
    const rows = await select(unread)
      .orderBy(...columns)
      .limit(size);
    yield rows;
    const last = rows[size - 1];
    unread = last && sql`${columns} > ${(Object.keys(key) as Key[]).map((name) => last[name])}`;
  } while (unread);
}
