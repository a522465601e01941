import { and, eq } from 'drizzle-orm';
import { DAY, SECOND } from '../../platform/clock.ts';
import { only } from '../../platform/database/database.ts';
import type { Platform } from '../../platform/platform.ts';
import { defineToken } from '../../platform/security/tokens.ts';
import { brandedUrl, type Company } from '../companies/index.ts';
import { credentialsStamp } from './mailed-links.ts';
import { refreshSession } from './sessions.ts';
import { hasAccess, memberships, type SessionRow, sessions, type UserRow, users } from './tables.ts';

const reviewToken = defineToken<{ userId: string; stamp: string; companyId: string; exp?: number }>('review', 7 * DAY);

/** Opens one company's queue without a password, as often as the client likes, for a week. */
export async function reviewLinkFor(platform: Platform, user: UserRow, company: Company): Promise<string> {
  const token = await reviewToken.sign(platform, {
    userId: user.id,
    stamp: credentialsStamp(user),
    companyId: company.id,
  });
  return `${brandedUrl(platform, user, '/review', company.language)}#${token}`;
}

interface Review {
  session: SessionRow;
  companyId: string;
}

/**
 * Starts a session that expires with the link, unless `refreshCookie` shows that the client has a full one. Undefined
 * if the client has since left the company or set a password.
 */
export async function startReview(
  platform: Platform,
  token: string,
  refreshCookie?: string,
): Promise<Review | undefined> {
  const claims = await reviewToken.verify(platform, token);
  if (!claims) return undefined;
  const { userId, companyId, stamp, exp = 0 } = claims;
  const [member] = await platform.db
    .select({ user: users })
    .from(memberships)
    .innerJoin(users, eq(users.id, memberships.userId))
    .where(and(eq(memberships.userId, userId), eq(memberships.companyId, companyId), hasAccess));
  if (!member || credentialsStamp(member.user) !== stamp) return undefined;
  const current = await refreshSession(platform, refreshCookie);
  if (current?.userId === userId && !current.reviewOf) return { session: current, companyId };
  const values = { userId, reviewOf: companyId, remembered: false, expiresAt: new Date(exp * SECOND) };
  return { session: only(await platform.db.insert(sessions).values(values).returning()), companyId };
}
