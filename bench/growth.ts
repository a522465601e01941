import { median, millisecondsOf, verdict, whole } from './tools/figures.ts';
import { type Engine, type Install, withInstall } from './tools/install.ts';
import { ownerHeaders, withServer } from './tools/program.ts';
import { type Library, seed } from './tools/seed.ts';
import { addressesOf } from './tools/traffic.ts';

const LIBRARY: Omit<Library, 'items'> = {
  companies: 200,
  words: 50,
  statuses: ['stream', 'stream', 'stream', 'pool', 'archived'],
};
const SIZES = [10_000, 100_000] as const;
const WARM_UP = 200;
const REQUESTS = 600;
const MAX_SLOWDOWN = 2;

/** How much longer a request that no kept reply answers takes in an install ten times the size. */
export function measureGrowth(engine: Engine): Promise<void> {
  return withInstall(engine, async (install) => {
    const before = await waitsAt(install, SIZES[0]);
    const after = await waitsAt(install, SIZES[1]);
    const rows = Object.entries(before).map(([name, small]) => {
      const large = after[name] ?? Number.NaN;
      const row = {
        [`${whole(SIZES[0])} items`]: `${small.toFixed(2)} ms`,
        [`${whole(SIZES[1])} items`]: `${large.toFixed(2)} ms`,
        slowdown: `${(large / small).toFixed(2)}× ${verdict(large / small < MAX_SLOWDOWN)}`,
      };
      return [name, row];
    });
    console.table(Object.fromEntries(rows));
  });
}

async function waitsAt(install: Install, items: number): Promise<Record<string, number>> {
  await seed(install, { ...LIBRARY, items });
  const at = addressesOf(LIBRARY.companies, 3);
  return withServer(install, async (server) => {
    const owner = await ownerHeaders(server);

    async function waits(count: number, path: () => string, headers = {}): Promise<number[]> {
      async function ask(): Promise<void> {
        const response = await fetch(`${server.url}${path()}`, { headers });
        if (!response.ok) throw new Error(`${response.url} answered ${response.status}.`);
        await response.arrayBuffer();
      }
      const taken: number[] = [];
      while (taken.length < count) taken.push(await millisecondsOf(ask));
      return taken;
    }
    const medianWait = async (path: () => string, headers = {}): Promise<number> =>
      median((await waits(WARM_UP + REQUESTS, path, headers)).slice(WARM_UP));

    // Counts are kept until a company changes, so only each company's first request really counts.
    await waits(WARM_UP, addressesOf(1, 1).counts, owner);
    return {
      'Counts, after a change': median(await waits(LIBRARY.companies - 1, at.counts, owner)),
      'Public list': await medianWait(at.unseenList),
      'Public search': await medianWait(at.unseenSearch),
      'Admin list': await medianWait(at.adminList, owner),
      'Admin search': await medianWait(at.adminSearch, owner),
    };
  });
}
