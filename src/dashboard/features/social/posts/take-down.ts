import { navigate } from 'wouter/use-browser-location';
import type { ItemSummary } from '../../../../api/contract/item.ts';
import type { NamedPost } from '../../../../api/contract/social.ts';
import { describeError } from '../../../../api/errors.ts';
import { NETWORKS } from '../../../../api/networks.ts';
import { api } from '../../../data/session.ts';
import { reload } from '../../../data/use-api.ts';
import { notify, warn } from '../../../ui/feedback/toast.tsx';
import { countOf } from '../../../ui/format.ts';
import { ask } from '../../../ui/overlays/ask.tsx';
import { unpost } from './calls.ts';
import { describeWherePosted } from './describe-post.ts';

export async function askToTakeDown(items: ItemSummary[]): Promise<void> {
  const params = { company_name: items[0]?.company_name ?? '', item_ids: items.map(({ id }) => id) };
  const { items: posts } = await api('GET client_socials/posts-still-up', { params });
  if (posts.length === 1) await takeDownIfWanted(posts, 'Take the post down too?', 'Its link now leads nowhere.');
  if (posts.length > 1) await takeDownIfWanted(posts, 'Take the posts down too?', 'Their links now lead nowhere.');
}

export async function takeDownIfWanted(posts: NamedPost[], title: string, lead = ''): Promise<void> {
  const isWanted = await ask({
    title,
    text: `${lead} Taking a post down also deletes its likes and comments.`,
    details: posts.map((post) => describeWherePosted(post, posts)),
    action: `Take down ${countOf(posts.length, 'post')}`,
    decline: posts.length === 1 ? 'Leave it up' : 'Leave them up',
  });
  if (!isWanted) return;

  const failures: string[] = [];
  for (const post of posts) {
    const { title, network } = post;
    await unpost(post).catch((error: unknown) => {
      failures.push(`“${title}” was not taken down from ${NETWORKS[network].label}. ${describeError(error)}`);
    });
  }
  if (failures.length < posts.length) notify(`Took down ${countOf(posts.length - failures.length, 'post')}`);
  if (failures.length > 0) {
    const others = failures.length > 1 ? ` ${countOf(failures.length - 1, 'other')} also stayed up.` : '';
    warn(failures[0] + others, { label: 'Resolve', run: () => navigate('/admin/settings/connections') });
  }
  await reload();
}
