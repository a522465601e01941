import { verdict, whole } from './tools/figures.ts';
import { type Engine, withInstall } from './tools/install.ts';
import { send } from './tools/load.ts';
import { withServer } from './tools/program.ts';
import { seed } from './tools/seed.ts';
import { addressesOf, ONE_LARGE_STREAM } from './tools/traffic.ts';

const LOAD = { connections: 256, seconds: 30 };
const RUNS = 6;
const MOST_MEGABYTES = 550;

/** A crowd of readers, one in ten of whom asks for something that no cache holds. */
export function measureEndurance(engine: Engine): Promise<void> {
  return withInstall(engine, async (install) => {
    await seed(install, ONE_LARGE_STREAM);
    const at = addressesOf(1, ONE_LARGE_STREAM.items / 10);
    const repeated = [at.list, at.item, at.hostedPage];
    let count = 0;
    function path(): string {
      count += 1;
      if (count % 10 > 0) return repeated[count % repeated.length] ?? '';
      return count % 20 === 0 ? at.unseenList() : at.unseenSearch();
    }

    await withServer(install, async (server) => {
      // The first runs fill the cache and the heap; the later ones show whether they stay full or go on growing.
      console.log(`Memory at rest: ${server.megabytes()} MB`);
      const table: Record<string, object> = {};
      for (let run = 1; run <= RUNS; run += 1) {
        const { replies, errors, p99 } = await send(server, { path }, LOAD);
        table[`Run ${run}`] = {
          replies: whole(replies),
          '99th percentile': `${whole(p99)} ms`,
          errors: `${errors} ${verdict(errors === 0)}`,
          'memory after': `${server.megabytes()} MB ${verdict(server.megabytes() <= MOST_MEGABYTES)}`,
        };
      }
      console.table(table);
    });
  });
}
