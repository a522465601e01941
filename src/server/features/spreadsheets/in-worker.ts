// Parsing a large file takes seconds and much memory. In a thread of its own it holds nobody up, and the memory goes with it.
import { once } from 'node:events';
import { parentPort, Worker, workerData } from 'node:worker_threads';
import { msg } from '../../../api/messages.ts';
import { invalidField } from '../../http/errors.ts';
import { MINUTE } from '../../platform/clock.ts';
import { errorCode } from '../../platform/install/startup-error.ts';
import { installPath } from '../../platform/install-path.ts';
import { currentWords, withWords } from '../../platform/languages/current.ts';
import { UnreadableList } from './unreadable.ts';

type WorkerReply<Read> = { read: Read } | { refusal: { message: string; type: string } };

const TOO_MUCH = ['ERR_WORKER_OUT_OF_MEMORY', 'ABORT_ERR'];

/** `entry` is the worker's name in `vite.server.config.ts`. */
export async function readInWorker<Read>(entry: string, bytes: Buffer, choices: object): Promise<Read> {
  const thread = new Worker(installPath(`dist/server/${entry}.js`), {
    workerData: { bytes, choices, words: currentWords() },
    execArgv: [],
    resourceLimits: { maxOldGenerationSizeMb: 1024 },
  });
  try {
    const signal = AbortSignal.timeout(2 * MINUTE);
    const [answer] = (await once(thread, 'message', { signal })) as [WorkerReply<Read>];
    if ('read' in answer) return answer.read;
    throw invalidField('file', answer.refusal.message, answer.refusal.type);
  } catch (error) {
    if (!TOO_MUCH.includes(errorCode(error) ?? '')) throw error;
    throw invalidField('file', msg('This file holds too much to read. Save it as CSV, or split it.'), 'too_big');
  } finally {
    await thread.terminate();
  }
}

/** The worker's side of `readInWorker`. */
export async function answerFromWorker<Choices>(
  read: (bytes: Buffer, choices: Choices) => Promise<unknown>,
): Promise<void> {
  try {
    const { bytes, choices, words } = workerData;
    parentPort?.postMessage({ read: await withWords(words, () => read(Buffer.from(bytes), choices)) });
  } catch (error) {
    if (!(error instanceof UnreadableList)) throw error;
    parentPort?.postMessage({ refusal: { message: error.message, type: error.type } });
  }
}
