import { availableParallelism } from 'node:os';
import { pathToFileURL } from 'node:url';
import type { Piscina } from 'piscina';
import { installPath } from './install-path.ts';
import { currentWords } from './languages/current.ts';
import type { ThreadTask } from './languages/worker.ts';

/** What a worker's file exports: functions of one argument, with plain data in and out. */
type Tasks = Record<string, (input: never) => unknown>;

export type Runner<Of extends Tasks> = <Name extends keyof Of & string>(
  name: Name,
  input: Parameters<Of[Name]>[0],
  signal?: AbortSignal,
) => Promise<Awaited<ReturnType<Of[Name]>>>;

export const PDF_THREADS = 2;
/** Each kind has threads of its own, so that saving an article never waits for a PDF. */
const THREADS = { blog: 2, pdf: PDF_THREADS, text: Math.min(4, Math.max(2, availableParallelism() - 1)) };
/** Shorter text takes a few milliseconds, which is less than starting a thread. */
export const LONG_TEXT = 20_000;

type Kind = keyof typeof THREADS;

const pools: Partial<Record<Kind, Promise<Piscina>>> = {};

async function openPool(kind: Kind): Promise<Piscina> {
  const { Piscina } = await import('piscina');
  return new Piscina({
    filename: installPath('dist/server/language-worker.js'),
    // An idle thread ends, and its memory goes with it.
    minThreads: 0,
    maxThreads: THREADS[kind],
    idleTimeout: 10_000,
    execArgv: [],
    resourceLimits: { maxOldGenerationSizeMb: 1024 },
  });
}

/** Calls what a worker exports, in another thread. `entry` is its name in `vite.server.config.ts`. */
export function inThread<Of extends Tasks>(kind: Kind, entry: string): Runner<Of> {
  return async (name, input, signal) => {
    pools[kind] ??= openPool(kind);
    const module = pathToFileURL(installPath(`dist/server/${entry}.js`)).href;
    const task: ThreadTask = { module, name, input, words: currentWords() };
    return (await pools[kind]).run(task, { signal });
  };
}

/** Runs a task in a thread if its input has long text, and inline otherwise. */
export function inThreadIfLong<Of extends Tasks>(entry: string, tasks: Of): Runner<Of> {
  const elsewhere = inThread<Of>('text', entry);
  const here = (async (name, input) => tasks[name]?.(input)) as Runner<Of>;
  return (name, input) => (roomLeft(input, LONG_TEXT) < 0 ? elsewhere : here)(name, input);
}

/** Subtracts the length of every string in `value` from `room`, and stops once it is used up. */
function roomLeft(value: unknown, room: number): number {
  if (typeof value === 'string') return room - value.length - 1;
  if (typeof value !== 'object' || value === null) return room;
  return Object.values(value).reduce((left: number, part) => (left < 0 ? left : roomLeft(part, left)), room);
}
