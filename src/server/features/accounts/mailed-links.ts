import { and, eq } from 'drizzle-orm';
import { DAY, HOUR } from '../../platform/clock.ts';
import type { Platform } from '../../platform/platform.ts';
import { sha256 } from '../../platform/security/hashes.ts';
import { defineToken } from '../../platform/security/tokens.ts';
import { brandedUrl } from '../companies/index.ts';
import { hasAccess, type UserRow, users } from './tables.ts';

export interface MailedLink {
  /** `email` is the address that the link verifies. */
  urlFor(platform: Platform, user: UserRow, language: string, email?: string): Promise<string>;
  /** Undefined for a link that is spent, expired or of another kind. In a transaction, it locks the user. */
  read(platform: Platform, token: string): Promise<{ user: UserRow; email: string } | undefined>;
}

/**
 * A hash of the email and password, embedded in each link. Using a link changes one of them, which voids all earlier
 * links.
 */
export function credentialsStamp({ email, passwordHash }: UserRow): string {
  return sha256(`${email} ${passwordHash}`).slice(0, 22);
}

function defineLink(path: string, lifetime: number): MailedLink {
  const kind = defineToken<{ userId: string; stamp: string; email: string }>(`staff link ${path}`, lifetime);
  return {
    async urlFor(platform, user, language, email = user.email) {
      const token = await kind.sign(platform, { userId: user.id, stamp: credentialsStamp(user), email });
      // Browsers send no fragment, so the token stays out of proxies' logs.
      return `${brandedUrl(platform, user, path, language)}#${token}`;
    },
    async read(platform, token) {
      const claims = await kind.verify(platform, token);
      if (!claims) return undefined;
      const [user] = await platform.db
        .select()
        .from(users)
        .where(and(eq(users.id, claims.userId), hasAccess))
        .for('update');
      return user && credentialsStamp(user) === claims.stamp ? { user, email: claims.email } : undefined;
    },
  };
}

export const invitationLink = defineLink('/invitation', 7 * DAY);
export const resetLink = defineLink('/reset-password', HOUR);
export const newEmailLink = defineLink('/confirm-email', DAY);
