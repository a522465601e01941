import { AsyncLocalStorage } from 'node:async_hooks';
import { drizzle, type NodePgDatabase } from 'drizzle-orm/node-postgres';
import type pg from 'pg';

export type Db = Omit<NodePgDatabase, 'transaction'>;

/**
 * There is one handle, and inside `transaction` it belongs to that transaction. With no outer handle to reach
 * for, nothing can escape a rollback, or wait for the embedded engine's only connection while holding it.
 */
export interface Database {
  db: Db;
  /** Plain SQL through the same handle, for libraries. */
  query(text: string, values?: unknown[]): Promise<pg.QueryResult>;
  /** Commits if `work` resolves and rolls back if it throws. Inside another transaction, joins it. */
  transaction<Result>(work: () => Promise<Result>): Promise<Result>;
  /** Runs `effect` once the current transaction has committed, or now if there is none. */
  afterCommit(effect: () => void): void;
}

interface Transaction {
  client: pg.PoolClient;
  effects: (() => void)[];
  open: boolean;
}

export function createDatabase(pool: pg.Pool): Database {
  const context = new AsyncLocalStorage<Transaction>();
  // A timer set inside a transaction inherits its context, and may fire long after the end.
  const current = (): Transaction | undefined => (context.getStore()?.open ? context.getStore() : undefined);
  const query = (text: string | pg.QueryConfig, values?: unknown[]): Promise<pg.QueryResult> =>
    (current()?.client ?? pool).query(text, values);

  async function transaction<Result>(work: () => Promise<Result>): Promise<Result> {
    if (current()) return work();
    const state: Transaction = { client: await pool.connect(), effects: [], open: true };
    let result: Result;
    let broken = false;
    try {
      await state.client.query('begin');
      // Awaited inside the context, since a query builder only runs once something awaits it.
      result = await context
        .run(state, async () => await work())
        .finally(() => {
          state.open = false;
        });
      const { command } = await state.client.query('commit');
      if (command !== 'COMMIT') throw new Error('The transaction was rolled back by an error that its code ignored.');
    } catch (error) {
      await state.client.query('rollback').catch(() => {
        broken = true;
      });
      throw error;
    } finally {
      state.client.release(broken);
    }
    for (const effect of state.effects) effect();
    return result;
  }

  return {
    db: drizzle({ client: { query } as pg.Pool, casing: 'snake_case' }),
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
