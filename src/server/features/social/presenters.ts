import { eq } from 'drizzle-orm';
import type { Connection, NamedPost, Post, PostDraft } from '../../../api/contract/social.ts';
import { networks } from '../../../api/networks.ts';
import { presentImage } from '../../platform/files/stored-image.ts';
import type { Platform } from '../../platform/platform.ts';
import { connectionOf } from './connections/auth.ts';
import { type Chooser, offeredAccounts } from './connections/connections.ts';
import { healthOf } from './connections/health.ts';
import { callbackUrl, missingSettings } from './networks/index.ts';
import { listPosts, MAY_BE_UP, type PostWithItem } from './posts/lists.ts';
import { cardImageOf, type Subject, suggestedCaption } from './posts/message.ts';
import { isCurrent } from './posts/subjects.ts';
import { connections, posts } from './tables.ts';

export async function presentConnection(platform: Platform, chooser: Chooser): Promise<Connection> {
  const { network } = chooser;
  const connection = await connectionOf(platform, chooser);
  const health = healthOf(platform, network, connection);
  const offered = await offeredAccounts(platform, chooser);
  return {
    network,
    ...health,
    connected: health.status === 'connected' || health.status === 'expiring',
    account_name: connection?.accountName ?? null,
    expires_at: connection?.expiresAt?.toISOString() ?? null,
    checked_at: connection?.checkedAt.toISOString() ?? null,
    choices: offered
      .map(({ id, name, detail, problem }) => ({ id, name, detail: problem ?? detail }))
      .sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true })),
    missing_settings: missingSettings(platform.config, network),
    callback_url: callbackUrl(platform.config, network),
  };
}

export function presentPost(post: PostWithItem): Post {
  // Show it as cancelled now, though the worker cancels it only when it comes due.
  const status = post.status === 'waiting' && !isCurrent(post, post.item) ? 'cancelled' : post.status;
  const isOpen = status === 'waiting' || status === 'unknown';
  const isUnwanted = post.isUnwanted && MAY_BE_UP.includes(status);
  const isTroubled = isOpen || isUnwanted || status === 'failed' || status === 'skipped';
  return {
    item_id: post.itemId ?? '',
    network: post.network,
    status,
    is_unwanted: isUnwanted,
    url: post.url,
    problem: isTroubled ? post.problem : null,
    remedy: isTroubled ? post.remedy : null,
    posted_at: (status === 'posted' && post.postedAt?.toISOString()) || null,
    next_try_at: ((isOpen || isUnwanted) && post.dueAt?.toISOString()) || null,
  };
}

export function presentNamedPost(post: PostWithItem): NamedPost {
  return { ...presentPost(post), type: post.item.type, title: post.item.title };
}

export async function presentDrafts(platform: Platform, subject: Subject): Promise<PostDraft[]> {
  const { item, company } = subject;
  const connected = await platform.db.select().from(connections).where(eq(connections.companyId, company.id));
  const made = (await listPosts(platform, eq(posts.itemId, item.id))).map(presentPost);
  return networks.map((network) => {
    const connection = connected.find((each) => each.network === network);
    const suggested = suggestedCaption(platform, subject, network);
    return {
      network,
      caption: item.captions[network] || suggested,
      suggested_caption: suggested,
      image_url: presentImage(platform, cardImageOf(subject, network))?.card_url ?? null,
      connection: {
        status: healthOf(platform, network, connection).status,
        account_name: connection?.accountName ?? null,
      },
      post: made.find((post) => post.network === network) ?? null,
    };
  });
}
