import { and, eq } from 'drizzle-orm';
import { NETWORKS } from '../../../api/networks.ts';
import { socialPostPath } from '../../../api/social-posts.ts';
import { DAY } from '../../platform/clock.ts';
import { t } from '../../platform/languages/current.ts';
import type { Platform } from '../../platform/platform.ts';
import { companies, companyOf } from '../companies/index.ts';
import { type NewNotification, notify } from '../notifications/index.ts';
import { distinctName } from './connections/names.ts';
import { type ListedRow, titleOf } from './posts/lists.ts';
import { type ConnectionRow, connections, type PostRow } from './tables.ts';

export const CONNECTIONS_PATH = '/admin/settings/connections';
const LAST_WARNING_DAYS = 3;

/** The network's name, with the account's if the company has several there. */
async function labelOf(
  { db }: Platform,
  { companyId, network, accountId }: Pick<PostRow, 'companyId' | 'network' | 'accountId'>,
): Promise<string> {
  const { label } = NETWORKS[network];
  const all = await db
    .select()
    .from(connections)
    .where(and(eq(connections.companyId, companyId), eq(connections.network, network)));
  const own = all.find((each) => each.accountId === accountId);
  return own && all.length > 1 ? `${label} (${distinctName(own, all)})` : label;
}

/** Clients hear of it too, since the account is often theirs to sign in to. */
async function announceConnection(
  platform: Platform,
  { id, companyId, connectedAt }: ConnectionRow,
  { once, ...news }: Pick<NewNotification, 'once' | 'tone'> & { text(): string },
): Promise<void> {
  const [company] = await platform.db.select().from(companies).where(eq(companies.id, companyId));
  if (!company) return;
  const key = `${once} ${id} ${connectedAt.getTime()}`;
  await notify(platform, company, { ...news, path: CONNECTIONS_PATH, once: key });
  await notify(platform, company, { ...news, path: '/client/connections', audience: 'client', once: `client ${key}` });
}

export async function announceLostConnection(platform: Platform, connection: ConnectionRow): Promise<void> {
  const network = await labelOf(platform, connection);
  const text = (): string => t('{network} must be reconnected. Until then nothing is posted there.', { network });
  return announceConnection(platform, connection, { text, tone: 'danger', once: 'lost' });
}

export async function announceExpiry(platform: Platform, connection: ConnectionRow): Promise<void> {
  const days = Math.ceil(((connection.expiresAt?.getTime() ?? 0) - platform.clock.now().getTime()) / DAY);
  const network = await labelOf(platform, connection);
  const text = (): string =>
    t(
      'The {network} connection expires {days, plural, =1 {within a day} other {in # days}}. Reconnect it to keep posting.',
      { network, days },
    );
  const once = days <= LAST_WARNING_DAYS ? 'expires very soon' : 'expires';
  return announceConnection(platform, connection, { text, tone: 'warning', once });
}

export async function announceTroubledPost(platform: Platform, post: ListedRow): Promise<void> {
  const [title, label] = [titleOf(post), await labelOf(platform, post)];
  const isStuck = post.status === 'posted';
  const text =
    post.status === 'unknown'
      ? `It is not known whether “${title}” reached ${label}. Please look, and say what you find.`
      : `“${title}” ${isStuck ? 'could not be taken down from' : 'was not posted to'} ${label}. ${post.problem}`;
  const once = isStuck ? `still up ${post.id} ${post.remoteId}` : undefined;
  const path = post.composedId ? socialPostPath(post.composedId) : CONNECTIONS_PATH;
  await notify(platform, await companyOf(platform, post), { text, once, path, tone: 'danger' });
}
