import { eq } from 'drizzle-orm';
import { NETWORKS } from '../../../api/networks.ts';
import { DAY } from '../../platform/clock.ts';
import type { Platform } from '../../platform/platform.ts';
import { companies } from '../companies/index.ts';
import { items } from '../content/index.ts';
import { type NewNotification, notify } from '../notifications/index.ts';
import type { ConnectionRow, PostRow } from './tables.ts';

export const CONNECTIONS_PATH = '/admin/settings/connections';
const LAST_WARNING_DAYS = 3;

/** Clients hear of it too, since the account is often theirs to sign in to. */
async function announceConnection(
  platform: Platform,
  { id, companyId, connectedAt }: ConnectionRow,
  { once, ...news }: Omit<NewNotification, 'path'>,
): Promise<void> {
  const [company] = await platform.db.select().from(companies).where(eq(companies.id, companyId));
  if (!company) return;
  const key = `${once} ${id} ${connectedAt.getTime()}`;
  await notify(platform, company, { ...news, path: CONNECTIONS_PATH, once: key });
  await notify(platform, company, { ...news, path: '/client/connections', audience: 'client', once: `client ${key}` });
}

export function announceLostConnection(platform: Platform, connection: ConnectionRow): Promise<void> {
  const text = `${NETWORKS[connection.network].label} must be reconnected. Until then nothing is posted there.`;
  return announceConnection(platform, connection, { text, tone: 'danger', once: 'lost' });
}

export function announceExpiry(platform: Platform, connection: ConnectionRow): Promise<void> {
  const days = Math.ceil(((connection.expiresAt?.getTime() ?? 0) - platform.clock.now().getTime()) / DAY);
  const when = days === 1 ? 'within a day' : `in ${days} days`;
  const text = `The ${NETWORKS[connection.network].label} connection expires ${when}. Reconnect it to keep posting.`;
  const once = days <= LAST_WARNING_DAYS ? 'expires very soon' : 'expires';
  return announceConnection(platform, connection, { text, tone: 'warning', once });
}

export async function announceTroubledPost(platform: Platform, post: PostRow): Promise<void> {
  const [found] = await platform.db
    .select({ title: items.title, company: companies })
    .from(items)
    .innerJoin(companies, eq(companies.id, items.companyId))
    .where(eq(items.id, post.itemId ?? ''));
  if (!found) return;
  const { label } = NETWORKS[post.network];
  const isStuck = post.status === 'posted';
  const text =
    post.status === 'unknown'
      ? `It is not known whether “${found.title}” reached ${label}. Please look, and say what you find.`
      : `“${found.title}” ${isStuck ? 'could not be taken down from' : 'was not posted to'} ${label}. ${post.problem}`;
  const once = isStuck ? `still up ${post.id} ${post.remoteId}` : undefined;
  await notify(platform, found.company, { text, once, path: CONNECTIONS_PATH, tone: 'danger' });
}
