import type { ItemSummary } from '../../../../api/contract/item.ts';
import type { Network } from '../../../../api/networks.ts';
import { api } from '../../../data/session.ts';
import { reload } from '../../../data/use-api.ts';
import { notify, notifyError, warn } from '../../../ui/feedback/toast.tsx';
import { countOf } from '../../../ui/format.ts';
import { ask } from '../../../ui/overlays/ask.tsx';
import { postTo } from './calls.ts';
import { describeProblem, listNetworks } from './describe-post.ts';

interface PlannedPost {
  item: ItemSummary;
  network: Network;
}

/** Where the queue would have posted these items, had it released them. */
async function plannedPosts(items: ItemSummary[]): Promise<PlannedPost[]> {
  const params = { company_name: items[0]?.company_name ?? '' };
  const { channels } = await api('GET articles/queue/tally', { params });
  const open = channels.flatMap(({ channel, state }) => (channel !== 'stream' && state === 'on' ? channel : []));
  if (open.length === 0) return [];
  const item_ids = items.map(({ id }) => id);
  const { items: posts } = await api('GET client_socials/posts', { params: { ...params, item_ids } });
  const hasPost = ({ item, network }: PlannedPost): boolean =>
    posts.some((post) => post.item_id === item.id && post.network === network && post.status !== 'skipped');
  return items.flatMap((item) => open.map((network) => ({ item, network }))).filter((each) => !hasPost(each));
}

export async function askToPost(items: ItemSummary[]): Promise<void> {
  const planned = await plannedPosts(items);
  if (planned.length === 0) return;
  const where = listNetworks(planned);
  const isWanted = await ask({
    title: `Post to ${where} too?`,
    text: 'The queue posts what it releases, but publishing by hand does not. You can also post later, with Share.',
    action: planned.length === 1 ? 'Post now' : `Make ${planned.length} posts`,
    decline: 'Not now',
    variant: 'primary',
  });
  if (!isWanted) return;

  let posted = 0;
  for (const { item, network } of planned) {
    for (const post of (await postTo(network, item).catch(notifyError)) || []) {
      if (post.status === 'posted') posted++;
      else warn(describeProblem(post));
    }
  }
  if (posted > 0) notify(`Made ${countOf(posted, 'post')}`);
  await reload();
}
