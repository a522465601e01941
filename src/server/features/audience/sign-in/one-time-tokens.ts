import { and, eq, gt } from 'drizzle-orm';
import { fromNow } from '../../../platform/clock.ts';
import { newSecret } from '../../../platform/ids.ts';
import type { Platform } from '../../../platform/platform.ts';
import { sha256 } from '../../../platform/security/hashes.ts';
import { defineSeal } from '../../../platform/security/sealing.ts';
import { oneTimeTokens } from '../tables.ts';

/** A token is deleted with its company or contact. */
interface Owner {
  companyId: string;
  contactId?: string;
}

export interface OneTimeToken<Data> {
  /** Resolves to the secret. */
  issue(platform: Platform, data: Data, secret?: string): Promise<string>;
  /** Undefined for a secret that is spent, expired or of another kind. */
  spend(platform: Platform, secret: string): Promise<Data | undefined>;
}

/** A secret that works once. */
export function defineOneTimeToken<Data extends Owner>(purpose: string, lifetime: number): OneTimeToken<Data> {
  const seal = defineSeal<Data>(purpose);
  const hashOf = (secret: string): string => sha256(`${purpose} ${secret}`);
  return {
    async issue(platform, data, secret = newSecret()) {
      await platform.db.insert(oneTimeTokens).values({
        hash: hashOf(secret),
        companyId: data.companyId,
        contactId: data.contactId,
        sealed: seal.close(platform, data),
        expiresAt: fromNow(platform.clock, lifetime),
      });
      return secret;
    },
    async spend(platform, secret) {
      const [token] = await platform.db
        .delete(oneTimeTokens)
        .where(and(eq(oneTimeTokens.hash, hashOf(secret)), gt(oneTimeTokens.expiresAt, platform.clock.now())))
        .returning();
      return token && seal.open(platform, token.sealed);
    },
  };
}
