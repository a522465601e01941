import { median, verdict, whole } from './tools/figures.ts';
import { type Engine, withInstall } from './tools/install.ts';
import { rateOf, type Traffic, withYardstick } from './tools/load.ts';
import { ownerHeaders, withServer } from './tools/program.ts';
import { seed } from './tools/seed.ts';
import { addressesOf, ONE_LARGE_STREAM } from './tools/traffic.ts';

const LOAD = { connections: 16, seconds: 3 };
const ROUNDS = 5;
/** PostgreSQL's own processes compete with the server for the same cores. */
const UNSEEN = { embedded: { list: 40, search: 80 }, postgres: { list: 100, search: 140 } };

/** Replies per second, as a share of what bare node:http manages with the same bytes. */
export function measureThroughput(engine: Engine): Promise<void> {
  return withInstall(engine, async (install) => {
    await seed(install, ONE_LARGE_STREAM);
    const at = addressesOf(1, ONE_LARGE_STREAM.items / 10);
    await withServer(install, async (server) => {
      const cases: [name: string, oneIn: number, Traffic][] = [
        ['Public list, repeated', 2, { path: at.list }],
        ['Public item, repeated', 2, { path: at.item }],
        ['Hosted page, repeated', 2, { path: at.hostedPage }],
        ['Public list, never seen before', UNSEEN[engine].list, { path: at.unseenList }],
        ['Search, never seen before', UNSEEN[engine].search, { path: at.unseenSearch }],
        ['Admin list', 200, { path: at.adminList, headers: await ownerHeaders(server) }],
      ];
      const table: Record<string, object> = {};
      for (const [name, target, traffic] of cases) {
        table[name] = await withYardstick(server, traffic, install.DATA_DIR ?? '', async (bare, bytes) => {
          // The two take turns, so that whatever else the machine does weighs on both. The first round warms up.
          const rounds: { ours: number; bare: number }[] = [];
          for (let round = 0; round <= ROUNDS; round += 1) {
            rounds.push({ bare: await rateOf(bare, { path: '/' }, LOAD), ours: await rateOf(server, traffic, LOAD) });
          }
          const rate = (side: 'ours' | 'bare'): number => median(rounds.slice(1).map((round) => round[side]));
          const oneIn = rate('bare') / rate('ours');
          return {
            bytes,
            'bare/s': whole(rate('bare')),
            'ours/s': whole(rate('ours')),
            ratio: `1/${oneIn.toPrecision(oneIn < 100 ? 2 : 3)}`,
            target: `1/${target} ${verdict(oneIn <= target)}`,
          };
        });
      }
      console.table(table);
    });
  });
}
