import { and, count, eq, inArray } from 'drizzle-orm';
import { NETWORKS } from '../../../../api/networks.ts';
import { composedPosts, connections, healthOf, CONNECTIONS_PATH as path, troubledPosts } from '../../social/index.ts';
import { type Check, type Finding, idsOf } from '../check.ts';

const connectionIsFailing: Check = async (platform, companies) => {
  const all = await platform.db
    .select()
    .from(connections)
    .where(inArray(connections.companyId, idsOf(companies)));
  const findings = all.flatMap((connection): Finding | [] => {
    const { companyId, network } = connection;
    const { status } = healthOf(platform, network, connection);
    const { label } = NETWORKS[network];
    if (status === 'reconnect') {
      return { companyId, path, code: `reconnect_${network}`, tone: 'danger', text: `${label} must be reconnected` };
    }
    if (status !== 'expiring') return [];
    return {
      companyId,
      path,
      code: `expiring_${network}`,
      tone: 'warning',
      text: `The ${label} connection expires soon`,
    };
  });
  // Several accounts of a network make one line.
  return [...new Map(findings.map((finding) => [`${finding.companyId} ${finding.code}`, finding])).values()];
};

const postNeedsPerson: Check = async (platform, companies) => {
  const troubled = await troubledPosts(platform, idsOf(companies));
  const outcomes = { failed: 'failed', unknown: 'may not have arrived', posted: 'could not be taken down' };
  return companies.flatMap(({ id: companyId }) =>
    Object.entries(outcomes).flatMap(([status, outcome]): Finding | [] => {
      const { length } = troubled.filter((post) => post.companyId === companyId && post.status === status);
      const text = `${length === 1 ? 'A social post' : `${length} social posts`} ${outcome}`;
      return length > 0
        ? { companyId, path, code: `${status === 'posted' ? 'unwanted' : status}_posts`, tone: 'danger', text }
        : [];
    }),
  );
};

const postIsHeld: Check = async ({ db }, companies) => {
  const held = await db
    .select({ companyId: composedPosts.companyId, posts: count() })
    .from(composedPosts)
    .where(and(inArray(composedPosts.companyId, idsOf(companies)), eq(composedPosts.status, 'held')))
    .groupBy(composedPosts.companyId);
  return held.map(({ companyId, posts }) => ({
    companyId,
    path: '/admin/posts',
    code: 'held_posts',
    tone: 'warning',
    text: posts === 1 ? 'A social post missed its time' : `${posts} social posts missed their time`,
  }));
};

export const SOCIAL_CHECKS: Check[] = [connectionIsFailing, postNeedsPerson, postIsHeld];
