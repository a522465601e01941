import type { ReactNode } from 'react';
import type { ItemSummary } from '../../../api/contract/item.ts';
import { onDemand } from '../../ui/on-demand.tsx';
import type { PostStatesProps } from './post-states.tsx';

const LoadedStates = onDemand(async () => (await import('./post-states.tsx')).PostStates);

export const ShareOf = onDemand(async () => (await import('./share-dialog.tsx')).ShareDialog);

/** For a row's notes. An item that was never published has no posts. */
export function PostsOf(props: PostStatesProps): ReactNode {
  return props.item.published_on && <LoadedStates {...props} />;
}

/** Call once `items` have left the stream. It asks only if some have posts up, and reports its own failures. */
export async function offerTakeDown(items: ItemSummary[]): Promise<void> {
  const published = items.filter((item) => item.published_on);
  if (published.length > 0) await (await import('./take-down.ts')).askToTakeDown(published);
}
