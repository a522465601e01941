import { median, millisecondsOf, verdict, whole } from './tools/figures.ts';
import { type Engine, withInstall } from './tools/install.ts';
import { replyTo } from './tools/load.ts';
import { ownerHeaders, type Program, withServer } from './tools/program.ts';
import { type Library, seed } from './tools/seed.ts';
import { addressesOf } from './tools/traffic.ts';

const LIBRARY: Omit<Library, 'items'> = {
  companies: 200,
  words: 50,
  statuses: ['stream', 'stream', 'stream', 'pool', 'archived'],
};
const WARM_UP = 200;
const REQUESTS = 600;
const MAX_SLOWDOWN = 2;
/** Reported without a target. */
export const MILLION = 1_000_000;

type Caller = 'visitor' | 'owner';
/** Resolves to the milliseconds that the reply took. */
type Ask = (caller: Caller, path: string) => Promise<number>;

/** How much longer a request that no kept reply answers takes in an install ten times the size. */
export function measureGrowth(engine: Engine, items = 100_000): Promise<void> {
  const sizes = { small: items / 10, large: items };
  return withInstall(engine, (small) =>
    withInstall(engine, async (large) => {
      await seed(small, { ...LIBRARY, items: sizes.small });
      await seed(large, { ...LIBRARY, items: sizes.large });
      await withServer(small, (smallServer) =>
        withServer(large, async (largeServer) => compare(sizes, await asking(smallServer), await asking(largeServer))),
      );
    }),
  );
}

async function compare(sizes: { small: number; large: number }, askSmall: Ask, askLarge: Ask): Promise<void> {
  /** The two take turns at the same addresses, so that whatever else the machine does weighs on both. */
  async function row(caller: Caller, path: () => string, warmUpPath = path, requests = REQUESTS): Promise<object> {
    const waits: { small: number; large: number }[] = [];
    for (let turn = -WARM_UP; turn < requests; turn += 1) {
      const address = turn < 0 ? warmUpPath() : path();
      const wait = { small: await askSmall(caller, address), large: await askLarge(caller, address) };
      if (turn >= 0) waits.push(wait);
    }
    const [small, large] = [median(waits.map((wait) => wait.small)), median(waits.map((wait) => wait.large))];
    return {
      [`${whole(sizes.small)} items`]: `${small.toFixed(2)} ms`,
      [`${whole(sizes.large)} items`]: `${large.toFixed(2)} ms`,
      slowdown: `${(large / small).toFixed(2)}× ${sizes.large < MILLION ? verdict(large / small < MAX_SLOWDOWN) : ''}`,
    };
  }

  const at = addressesOf(LIBRARY.companies, 3);
  console.table({
    // Counts are kept until a company changes, so only each company's first request really counts.
    'Counts, after a change': await row('owner', at.counts, addressesOf(1, 1).counts, LIBRARY.companies - 1),
    'Public list': await row('visitor', at.unseenList),
    'Public search': await row('visitor', at.unseenSearch),
    'Admin list': await row('owner', at.adminList),
    'Admin search': await row('owner', at.adminSearch),
  });
}

async function asking(server: Program): Promise<Ask> {
  const headers = { visitor: {}, owner: await ownerHeaders(server) };
  return (caller, path) => millisecondsOf(() => replyTo(server, path, headers[caller]));
}
