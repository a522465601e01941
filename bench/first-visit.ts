import { setTimeout as sleep } from 'node:timers/promises';
import { verdict, whole } from './tools/figures.ts';
import { type Engine, withInstall } from './tools/install.ts';
import { replyTo, withYardstick } from './tools/load.ts';
import { type Program, withServer } from './tools/program.ts';
import { companyName, itemSlug, seed } from './tools/seed.ts';
import { ONE_LARGE_STREAM } from './tools/traffic.ts';

const TARGETS = { first: 150, again: 10, atRest: 330, afterwards: 450 };
/** V8 gives back what starting took once it has been idle for a while, which takes 8 to 20 seconds. */
const SETTLING_MS = 30_000;
const VISITS_A_TURN = 100;
/** Enough for the kernel's clock, which ticks every 10 ms. */
const BARE_VISITS_EACH = 20;

async function visit(server: Program, paths: string[]): Promise<void> {
  for (const path of paths) await replyTo(server, path, {});
}

/** Processor time for each visit, one at a time. The two take turns, so that other load weighs on both. */
async function costOf(server: Program, paths: string[], folder: string): Promise<{ ours: number; bare: number }> {
  const [first = '', ...others] = paths;
  const before = server.milliseconds();
  // The yardstick makes the first visit, to learn what to send.
  return withYardstick(server, { path: first }, folder, async (bare) => {
    const bareBefore = bare.milliseconds();
    for (let at = 0; at < paths.length; at += VISITS_A_TURN) {
      await visit(server, others.slice(at, at + VISITS_A_TURN));
      await visit(bare, Array(VISITS_A_TURN * BARE_VISITS_EACH).fill('/'));
    }
    return {
      ours: (server.milliseconds() - before) / paths.length,
      bare: (bare.milliseconds() - bareBefore) / paths.length / BARE_VISITS_EACH,
    };
  });
}

/** What a crawler meets on a server that has just started, and then the readers whom a social network sends. */
export function measureFirstVisit(engine: Engine): Promise<void> {
  return withInstall(engine, async (install) => {
    await seed(install, ONE_LARGE_STREAM);
    const pages = Array.from({ length: ONE_LARGE_STREAM.items }, (_, at) => `/s/${companyName(0)}/${itemSlug(at)}`);
    const tagged = pages.map((page, at) => `${page}?${at % 2 ? 'fbclid' : 'utm_content'}=${crypto.randomUUID()}`);
    await withServer(install, async (server) => {
      const atStart = server.megabytes();
      await sleep(SETTLING_MS);
      const atRest = server.megabytes();
      const folder = install.DATA_DIR ?? '';
      const costs = { first: await costOf(server, pages, folder), again: await costOf(server, tagged, folder) };
      const afterwards = server.megabytes();
      function time(name: keyof typeof costs): object {
        const { ours, bare } = costs[name];
        return {
          measured: `${ours.toFixed(2)} ms against ${bare.toFixed(3)}, ${whole(ours / bare)}×`,
          target: `${TARGETS[name]}× ${verdict(ours / bare <= TARGETS[name])}`,
        };
      }
      const memory = (megabytes: number, most: number): object => ({
        measured: `${megabytes} MB`,
        target: `${most} MB ${verdict(megabytes <= most)}`,
      });
      console.table({
        'First visit': time('first'),
        'Again, with a new tag': time('again'),
        'Memory just after the start': { measured: `${atStart} MB` },
        'Memory at rest': memory(atRest, TARGETS.atRest),
        'Memory after these visits': memory(afterwards, TARGETS.afterwards),
      });
    });
  });
}
