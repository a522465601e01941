import { insist } from '../../data/insist.ts';
import { reload } from '../../data/use-api.ts';
import { notify } from '../../ui/feedback/toast.tsx';

/** The server ignores a repeat. Reloads after a refusal too, so that the client then sees the version that is there. */
export async function sendVerdict(send: () => Promise<unknown>, thanks: string): Promise<void> {
  await insist(send).finally(() => reload());
  notify(thanks);
}
