import { fork } from 'node:child_process';
import { totalmem } from 'node:os';
import pLimit from 'p-limit';
import { msg } from '../../../api/messages.ts';
import { MINUTE } from '../clock.ts';
import { installPath } from '../install-path.ts';
import type { CardFit, ProcessedImage } from './make-copies.ts';
import { TOO_COSTLY, UnreadableImageError } from './unreadable.ts';

export interface Order {
  input: Buffer;
  card: CardFit;
  /** In bytes. */
  memory: number;
}

export type ImageResult = { image: ProcessedImage } | { refusal: string };

/** Too many uploads are waiting already. Nothing is wrong with this one. */
export class ImagesBusyError extends Error {
  override name = 'ImagesBusyError';
}

const MEGABYTE = 1024 * 1024;
export const MAX_IMAGE_MEMORY_MB = 1024;
export const MAX_WAITING_MB = 250;
const LONGEST = 2 * MINUTE;

const inTurn = pLimit(1);
let waitingBytes = 0;

function allowedMemory(): number {
  const machine = Math.min(process.constrainedMemory() || Number.POSITIVE_INFINITY, totalmem());
  return Math.min(MAX_IMAGE_MEMORY_MB * MEGABYTE, machine / 2);
}

/**
 * Processes one image at a time in a child process. A header does not tell how much memory decoding needs, and unlike a
 * thread, a process can be measured and killed, and frees all its memory.
 */
export async function makeCopiesInProcess(
  input: Buffer,
  card: CardFit,
  memory = allowedMemory(),
): Promise<ProcessedImage> {
  if (waitingBytes + input.length > MAX_WAITING_MB * MEGABYTE) {
    throw new ImagesBusyError(msg('Many large images are waiting to be read. Try this one again in a minute.'));
  }
  waitingBytes += input.length;
  try {
    const answer = await inTurn(ask, { input, card, memory });
    if ('refusal' in answer) throw new UnreadableImageError(answer.refusal);
    return answer.image;
  } finally {
    waitingBytes -= input.length;
  }
}

/** Settles only once the process has gone, and its memory with it. */
function ask(order: Order): Promise<ImageResult> {
  const child = fork(installPath('dist/server/image-worker.js'), {
    execArgv: [],
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    timeout: LONGEST,
    killSignal: 'SIGKILL',
  });
  return new Promise((resolve, reject) => {
    let answer: ImageResult | undefined;
    child.once('message', (message: ImageResult) => {
      answer = message;
      child.kill('SIGKILL');
    });
    child.on('error', reject);
    child.once('close', (code, signal) => {
      if (answer || signal) resolve(answer ?? { refusal: TOO_COSTLY });
      else reject(new Error(`The process that reads large images ended with code ${code}.`));
    });
    // A process that ends before it has read all this is reported above.
    child.send(order, () => {});
  });
}
