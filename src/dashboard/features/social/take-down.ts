import type { ItemSummary } from '../../../api/contract/item.ts';
import { describeError } from '../../../api/errors.ts';
import { NETWORKS } from '../../../api/networks.ts';
import { api } from '../../data/session.ts';
import { reload } from '../../data/use-api.ts';
import { ask } from '../../ui/ask.tsx';
import { countOf } from '../../ui/format.ts';
import { notify, notifyError } from '../../ui/toast.tsx';
import { unpostFrom } from './calls.ts';

export function askToTakeDown(items: ItemSummary[]): Promise<void> {
  return takeDownIfWanted(items).catch(notifyError);
}

async function takeDownIfWanted(items: ItemSummary[]): Promise<void> {
  const params = { company_name: items[0]?.company_name ?? '', item_ids: items.map(({ id }) => id) };
  const { items: posts } = await api('GET client_socials/posts', { params });
  const live = items.flatMap((item) =>
    posts
      .filter((post) => post.item_id === item.id && post.status === 'posted')
      .map(({ network }) => ({ item, network })),
  );
  if (live.length === 0) return;

  const where = new Intl.ListFormat('en').format(new Set(live.map(({ network }) => NETWORKS[network].label)));
  const isOne = live.length === 1;
  const isWanted = await ask({
    title: isOne ? 'Take the post down too?' : 'Take the posts down too?',
    text: `${isOne ? `A post on ${where} links` : `${live.length} posts on ${where} link`} to what has just left the stream. Taking a post down also deletes its likes and comments.`,
    action: `Take down ${countOf(live.length, 'post')}`,
  });
  if (!isWanted) return;

  let removed = 0;
  for (const { item, network } of live) {
    try {
      await unpostFrom(network, item);
      removed++;
    } catch (error) {
      notifyError(`“${item.title}” is still on ${NETWORKS[network].label}. ${describeError(error)}`);
    }
  }
  if (removed > 0) notify(`Took down ${countOf(removed, 'post')}`);
  await reload();
}
