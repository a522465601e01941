import { ApiError, isUnanswered } from '../../../api/errors.ts';
import { insist } from '../../data/insist.ts';
import { reload } from '../../data/use-api.ts';
import { notify } from '../../ui/feedback/toast.tsx';

/**
 * Throws `error` unless the verdict holds all the same: its replies were lost, or the item went out on the strength of
 * it before the repeat came.
 */
export async function throwUnlessHeld(error: unknown, holds: () => Promise<boolean>): Promise<void> {
  const mayHold = isUnanswered(error) || (error instanceof ApiError && error.code === 'not_queued');
  if (!mayHold || !(await holds().catch(() => false))) throw error;
}

/** The server ignores a repeat. Reloads after a refusal too, so that the client then sees the version that is there. */
export async function sendVerdict(
  send: () => Promise<unknown>,
  thanks: string,
  holds?: () => Promise<boolean>,
): Promise<void> {
  await insist(send)
    .catch((error: unknown) => (holds ? throwUnlessHeld(error, holds) : Promise.reject(error)))
    .finally(() => reload());
  notify(thanks);
}
