import { verdict, whole } from './tools/figures.ts';
import { type Engine, withInstall } from './tools/install.ts';
import { send } from './tools/load.ts';
import { withServer } from './tools/program.ts';
import { seed } from './tools/seed.ts';
import { addressesOf, ONE_LARGE_STREAM } from './tools/traffic.ts';

const LOAD = { connections: 256, seconds: 30 };
const SAMPLE_EVERY_MS = 5000;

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
      // The first run fills the cache and the heap; the second shows whether they stay full or go on growing.
      for (const run of ['From a cold start', 'Straight after']) {
        const memory = [server.megabytes()];
        const sampler = setInterval(() => memory.push(server.megabytes()), SAMPLE_EVERY_MS);
        const { replies, errors, p99 } = await send(server, { path }, LOAD).finally(() => clearInterval(sampler));
        console.log(`${run}: ${whole(replies)} replies, 99th percentile ${whole(p99)} ms`);
        console.log(`  ${errors} errors: ${verdict(errors === 0)}`);
        console.log(`  memory every 5 s: ${memory.join(', ')} MB`);
      }
    });
  });
}
