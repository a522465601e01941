import type { ConnectedAccount, Connection, NamedPost, Post, PostDraft } from '../../../api/contract/social.ts';
import { NETWORKS, type Network, networks } from '../../../api/networks.ts';
import { presentImage } from '../../platform/files/stored-image.ts';
import { retold } from '../../platform/languages/stored.ts';
import type { Platform } from '../../platform/platform.ts';
import { companyOf, linksUrl } from '../companies/index.ts';
import { connectionsOf } from './connections/auth.ts';
import { type Chooser, openOffer } from './connections/connections.ts';
import { healthOf } from './connections/health.ts';
import { callbackUrl, missingSettings } from './networks/index.ts';
import { firstPostsOf, type ListedRow, listPosts, MAY_BE_UP, titleOf } from './posts/lists.ts';
import { cardImageOf, type Subject, suggestedCaption } from './posts/message.ts';
import { statusOf } from './posts/subjects.ts';
import type { ConnectionRow } from './tables.ts';

const WORST_HEALTH_FIRST: Connection['status'][] = ['not_set_up', 'reconnect', 'expiring', 'connected'];
const MOST_PRESSING_FIRST: Post['status'][] = [
  'unknown',
  'failed',
  'sending',
  'waiting',
  'posted',
  'skipped',
  'removed',
  'cancelled',
];

function firstBy<Each extends { status: string }>(order: Each['status'][], all: Each[]): Each | undefined {
  return all.toSorted((a, b) => order.indexOf(a.status) - order.indexOf(b.status))[0];
}

/** The one post that stands for a network, where a call names no account. */
export const mostPressing = (all: Post[]): Post | undefined => firstBy(MOST_PRESSING_FIRST, all);

export function presentAccount(platform: Platform, connection: ConnectionRow): ConnectedAccount {
  const health = healthOf(platform, connection.network, connection);
  return {
    id: connection.accountId,
    name: connection.accountName,
    detail: connection.accountDetail,
    status: health.status,
    problem: retold(health.problem),
    connected: health.status === 'connected' || health.status === 'expiring',
    expires_at: connection.expiresAt?.toISOString() ?? null,
    checked_at: connection.checkedAt.toISOString(),
  };
}

type Standing = Omit<Connection, 'choices' | 'choices_are_added' | 'missing_settings' | 'links_url' | 'callback_url'>;

function standingOf(platform: Platform, network: Network, all: ConnectionRow[]): Standing {
  const accounts = all.filter((each) => each.network === network).map((each) => presentAccount(platform, each));
  const worst = firstBy(WORST_HEALTH_FIRST, accounts);
  const unconnected = healthOf(platform, network, undefined);
  return {
    network,
    status: (worst ?? unconnected).status,
    problem: worst ? worst.problem : retold(unconnected.problem),
    connected: accounts.some(({ connected }) => connected),
    account_name: worst?.name ?? null,
    expires_at: worst?.expires_at ?? null,
    checked_at: worst?.checked_at ?? null,
    accounts,
  };
}

export async function presentConnection(platform: Platform, chooser: Chooser): Promise<Connection> {
  const { network } = chooser;
  const offer = await openOffer(platform, chooser);
  return {
    ...standingOf(platform, network, await connectionsOf(platform, chooser)),
    choices: offer.accounts
      .map(({ id, name, detail, problem }) => ({ id, name, detail: problem === undefined ? detail : retold(problem) }))
      .sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true })),
    choices_are_added: offer.adds,
    missing_settings: missingSettings(platform.config, network),
    links_url: NETWORKS[network].link === 'profile' ? linksUrl(platform, await companyOf(platform, chooser)) : null,
    callback_url: callbackUrl(platform.config, network),
  };
}

export function presentPost(post: ListedRow): Post {
  const status = statusOf(post);
  const isOpen = status === 'waiting' || status === 'unknown';
  const isUnwanted = post.isUnwanted && MAY_BE_UP.includes(status);
  const isTroubled = isOpen || isUnwanted || status === 'failed' || status === 'skipped';
  return {
    id: post.id,
    item_id: post.itemId,
    social_post_id: post.composedId,
    network: post.network,
    account_id: post.accountId,
    account_name: post.accountName,
    status,
    is_unwanted: isUnwanted,
    url: post.url,
    problem: isTroubled ? retold(post.problem) : null,
    remedy: isTroubled ? post.remedy : null,
    posted_at: (status === 'posted' && post.postedAt?.toISOString()) || null,
    next_try_at: ((isOpen || isUnwanted) && post.dueAt?.toISOString()) || null,
  };
}

export function presentNamedPost(post: ListedRow): NamedPost {
  return { ...presentPost(post), type: post.item?.type ?? null, title: titleOf(post) };
}

export async function presentDrafts(platform: Platform, subject: Subject): Promise<PostDraft[]> {
  const { item, company } = subject;
  const connected = await connectionsOf(platform, { companyId: company.id });
  const made = (await listPosts(platform, firstPostsOf([item.id]))).map(presentPost);
  return networks.map((network) => {
    const { status, account_name, accounts } = standingOf(platform, network, connected);
    const suggested = suggestedCaption(platform, subject, network);
    const posts = made.filter((post) => post.network === network);
    return {
      network,
      caption: item.captions[network] || suggested,
      suggested_caption: suggested,
      image_url: presentImage(platform, cardImageOf(subject, network))?.card_url ?? null,
      connection: { status, account_name, accounts },
      post: mostPressing(posts) ?? null,
      posts,
    };
  });
}
