import { AsyncLocalStorage } from 'node:async_hooks';
import { drizzle, type NodePgDatabase } from 'drizzle-orm/node-postgres';
import type pg from 'pg';
import { isOutage, rethrowOutage } from './outage.ts';
import { statementName } from './statement-names.ts';

export type Db = Omit<NodePgDatabase, 'transaction'>;

/**
 * There is one handle, and inside `transaction` it belongs to that transaction. So no query can escape a rollback, or
 * deadlock on the embedded engine's only connection.
 */
export interface Database {
  db: Db;
  /** The same handle with prepared statements, for the few selects on the hot path. */
  prepared: Pick<Db, 'select' | 'execute'>;
  /** Plain SQL through the same handle, for libraries. */
  query(text: string, values?: unknown[]): Promise<pg.QueryResult>;
  /** Commits if `work` resolves and rolls back if it throws. Inside another transaction, joins it. */
  transaction<Result>(work: () => Promise<Result>): Promise<Result>;
  /** Runs `effect` once the current transaction has committed, or now if there is none. */
  afterCommit(effect: () => void): void;
}

export interface Queryable {
  query(statement: pg.QueryConfig, values?: unknown[]): Promise<pg.QueryResult>;
}

interface Tuning {
  /** A query that takes longer counts as an outage. Migrations and restores go without one. */
  timeout?: number;
  /** Takes the prepared statements that are in no transaction. */
  pipeline?: Queryable;
}

type Statement = string | pg.QueryConfig;

interface Transaction {
  client: pg.PoolClient;
  effects: (() => void)[];
  open: boolean;
}

export function createDatabase(pool: pg.Pool, { timeout, pipeline = pool }: Tuning = {}): Database {
  const context = new AsyncLocalStorage<Transaction>();
  // A timer set inside a transaction inherits its context, and may fire long after the end.
  const current = (): Transaction | undefined => (context.getStore()?.open ? context.getStore() : undefined);
  const limit = { query_timeout: timeout };
  const send = (to: Queryable, statement: Statement, values?: unknown[]): Promise<pg.QueryResult> =>
    to
      .query({ ...limit, ...(typeof statement === 'string' ? { text: statement } : statement) }, values)
      .catch(rethrowOutage);
  const query = (statement: Statement, values?: unknown[]): Promise<pg.QueryResult> =>
    send(current()?.client ?? pool, statement, values);

  async function transaction<Result>(work: () => Promise<Result>): Promise<Result> {
    if (current()) return work();
    const state: Transaction = { client: await pool.connect().catch(rethrowOutage), effects: [], open: true };
    let result: Result;
    let broken = false;
    try {
      await send(state.client, 'begin');
      // Awaited inside the context, since a query builder only runs once something awaits it.
      result = await context
        .run(state, async () => await work())
        .finally(() => {
          state.open = false;
        });
      const { command } = await send(state.client, 'commit');
      if (command !== 'COMMIT') throw new Error('The transaction was rolled back by an error that its code ignored.');
    } catch (error) {
      // After a timeout a rollback would queue behind the stuck query. Dropping the connection rolls back at once.
      broken = isOutage(error) || !(await send(state.client, 'rollback').catch(() => false));
      throw error;
    } finally {
      state.client.release(broken);
    }
    for (const effect of state.effects) effect();
    return result;
  }

  const named = (statement: pg.QueryConfig, values?: unknown[]): Promise<pg.QueryResult> =>
    send(current()?.client ?? pipeline, { ...statement, name: statementName(statement.text) }, values);

  return {
    db: drizzle({ client: { query } as pg.Pool, casing: 'snake_case' }),
    prepared: drizzle({ client: { query: named } as pg.Pool, casing: 'snake_case' }),
    query,
    transaction,
    afterCommit(effect) {
      const state = current();
      if (state) state.effects.push(effect);
      else effect();
    },
  };
}

/** The row of a statement that always returns exactly one. */
export function only<Row>([row]: Row[]): Row {
  if (!row) throw new Error('The statement returned no row.');
  return row;
}
