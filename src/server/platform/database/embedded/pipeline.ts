import type pg from 'pg';
import type { Queryable } from '../database.ts';

interface Turn {
  client: Promise<pg.PoolClient>;
  hasBegun: boolean;
  unanswered: number;
}

/**
 * Sends selects down the one connection without waiting for earlier replies, so that the database's thread works on
 * the next while this one handles the last. Together they take one turn at the pool.
 */
export function pipelineOf(pool: pg.Pool): Queryable {
  let latest: Turn | undefined;

  function turnToJoin(): Turn {
    // A turn that went on growing would never hand the connection over.
    const isClosed = latest?.unanswered === 0 || (latest?.hasBegun && (pool.waitingCount > 0 || pool.ending));
    if (!latest || isClosed) latest = { client: pool.connect(), hasBegun: false, unanswered: 0 };
    return latest;
  }

  return {
    async query(statement, values) {
      const turn = turnToJoin();
      let client: pg.PoolClient | undefined;
      turn.unanswered += 1;
      try {
        client = await turn.client;
        turn.hasBegun = true;
        return await client.query(statement, values);
      } finally {
        turn.unanswered -= 1;
        if (turn.unanswered === 0) client?.release();
      }
    },
  };
}
