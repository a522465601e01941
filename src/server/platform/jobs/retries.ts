import { msg } from '../../../api/messages.ts';
import { MINUTE } from '../clock.ts';

/** The problem of a mail or a newsletter's copy that was being sent when the server died. */
export const INTERRUPTED = msg('The server stopped while sending it.');

/** The wait after `failures` failures in a row. It doubles each time. */
export function backoff(failures: number, { first = MINUTE, longest = Infinity } = {}): number {
  return Math.min(first * 2 ** (failures - 1), longest);
}

/** Keeps a claim alive for as long as `work` takes. `renew` must not reject. */
export async function whileRenewing<Result>(
  renew: () => Promise<unknown>,
  every: number,
  work: () => Promise<Result>,
): Promise<Result> {
  const timer = setInterval(renew, every).unref();
  try {
    return await work();
  } finally {
    clearInterval(timer);
  }
}
