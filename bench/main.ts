// Usage: npm run bench [-- PART…]. docs/performance.md has the method.
import { cpus } from 'node:os';
import { measureEndurance } from './endurance.ts';
import { measureFirstCard } from './first-card.ts';
import { measureFirstVisit } from './first-visit.ts';
import { MILLION, measureGrowth } from './growth.ts';
import { measureNewsletter } from './newsletter.ts';
import { measureStalls } from './stalls/index.ts';
import { measureThroughput } from './throughput.ts';
import { ENGINES, type Engine } from './tools/install.ts';

type Part = (engine: Engine) => Promise<void>;

const PARTS: Record<string, Part> = {
  throughput: measureThroughput,
  'first-visit': measureFirstVisit,
  endurance: measureEndurance,
  growth: measureGrowth,
  million: (engine) => measureGrowth(engine, MILLION),
  'first-card': measureFirstCard,
  stalls: measureStalls,
  newsletter: measureNewsletter,
};
/** Each of these two takes longer than all the rest together. */
const USUAL = Object.keys(PARTS).filter((name) => name !== 'newsletter' && name !== 'million');

const asked = process.argv.slice(2);
const unknown = asked.find((word) => !(word in PARTS) && word !== 'embedded' && word !== 'postgres');
if (unknown) {
  console.error(`“${unknown}” is neither an engine nor one of ${Object.keys(PARTS).join(', ')}.`);
  process.exit(2);
}
const narrowed = <Name extends string>(all: Name[], usual = all): Name[] =>
  all.some((name) => asked.includes(name)) ? all.filter((name) => asked.includes(name)) : usual;

console.log(`${cpus().length} cores of ${cpus()[0]?.model}, Node ${process.version}`);
if (!ENGINES.includes('postgres')) console.log('Set BENCH_DATABASE_URL to measure PostgreSQL too.');
for (const name of narrowed(Object.keys(PARTS), USUAL)) {
  for (const engine of narrowed(ENGINES)) {
    if (name === 'million' && engine === 'embedded') continue;
    console.log(`\n${name}, ${engine}`);
    await PARTS[name]?.(engine);
  }
}
