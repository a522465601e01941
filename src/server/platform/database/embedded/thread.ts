import { Worker } from 'node:worker_threads';
import { installPath } from '../../install-path.ts';
import type { Opening } from './durable-pglite.ts';
import type { Exchange } from './wire.ts';

/** One PGlite instance, from opening its folder until it is closed or aborts. */
export interface Thread {
  opened: Promise<unknown>;
  /** Resolves to the cause, once nothing of the thread touches the folder any more. */
  ended: Promise<Error>;
  exchange: Exchange;
  close(): Promise<void>;
}

export function startThread(workerData: Opening): Thread {
  const worker = new Worker(installPath('dist/server/pglite-worker.js'), {
    workerData,
    execArgv: [],
    // The thread only passes bytes on, and the usual room for new objects would be 48 MB.
    resourceLimits: { maxYoungGenerationSizeMb: 3 },
  });
  const waiting: { resolve(reply: Uint8Array): void; reject(cause: Error): void }[] = [];
  let cause = new Error(
    'The embedded database stopped, most likely because its disk is full or its files are unreadable',
  );
  let hasEnded = false;

  const nextReply = (): Promise<Uint8Array> =>
    new Promise((resolve, reject) => (hasEnded ? reject(cause) : waiting.push({ resolve, reject })));
  worker.on('message', (reply: Uint8Array) => waiting.shift()?.resolve(reply));
  worker.on('error', (error) => {
    cause = new Error(error instanceof Error ? error.message : 'its files are damaged');
  });
  const ended = new Promise<Error>((resolve) => {
    worker.once('exit', () => {
      hasEnded = true;
      for (const { reject } of waiting.splice(0)) reject(cause);
      resolve(cause);
    });
  });
  const opened = nextReply();

  return {
    opened,
    ended,
    async exchange(request) {
      await opened;
      worker.postMessage(request);
      return nextReply();
    },
    async close() {
      worker.postMessage(null);
      await ended;
    },
  };
}
