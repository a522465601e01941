import { setTimeout as sleep } from 'node:timers/promises';
import { verdict, whole } from './tools/figures.ts';
import { type Engine, withInstall } from './tools/install.ts';
import { replyTo, withYardstick } from './tools/load.ts';
import { type Program, withServer } from './tools/program.ts';
import { companyName, itemSlug, seed } from './tools/seed.ts';
import { ONE_LARGE_STREAM } from './tools/traffic.ts';

const TARGETS = { first: 150, again: 10, atRest: 330, afterwards: 450 };
const SETTLING_MS = 15_000;
/** Enough for the kernel's clock, which ticks every 10 ms. */
const BARE_VISITS = 20_000;

/** Processor time for each visit, one visit at a time. */
async function costOf(server: Program, paths: string[]): Promise<number> {
  const before = server.milliseconds();
  for (const path of paths) await replyTo(server, path, {});
  return (server.milliseconds() - before) / paths.length;
}

/** What a crawler meets on a server that has just started, and then the readers whom a social network sends. */
export function measureFirstVisit(engine: Engine): Promise<void> {
  return withInstall(engine, async (install) => {
    await seed(install, ONE_LARGE_STREAM);
    const pages = Array.from({ length: ONE_LARGE_STREAM.items }, (_, at) => `/s/${companyName(0)}/${itemSlug(at)}`);
    const tagged = pages.map((page, at) => `${page}?${at % 2 ? 'fbclid' : 'utm_content'}=${crypto.randomUUID()}`);
    await withServer(install, async (server) => {
      await sleep(SETTLING_MS);
      const atRest = server.megabytes();
      const costs = { first: await costOf(server, pages), again: await costOf(server, tagged) };
      const afterwards = server.megabytes();
      const bare = await withYardstick(server, { path: pages[0] ?? '' }, install.DATA_DIR ?? '', (yardstick) =>
        costOf(yardstick, Array(BARE_VISITS).fill('/')),
      );
      const time = (name: keyof typeof costs): object => ({
        measured: `${costs[name].toFixed(2)} ms, ${whole(costs[name] / bare)}×`,
        target: `${TARGETS[name]}× ${verdict(costs[name] / bare <= TARGETS[name])}`,
      });
      const memory = (megabytes: number, most: number): object => ({
        measured: `${megabytes} MB`,
        target: `${most} MB ${verdict(megabytes <= most)}`,
      });
      console.table({
        'Bare node:http': { measured: `${bare.toFixed(3)} ms` },
        'First visit': time('first'),
        'Again, with a new tag': time('again'),
        'Memory at rest': memory(atRest, TARGETS.atRest),
        'Memory after these visits': memory(afterwards, TARGETS.afterwards),
      });
    });
  });
}
