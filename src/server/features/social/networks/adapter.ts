import type { Account } from '../../../../api/contract/social.ts';
import type { Platform } from '../../../platform/platform.ts';
import type { Settings } from '../../../platform/settings/settings.ts';
import type { MapsDestination } from '../../companies/index.ts';

/** Times are epoch milliseconds, since tokens are kept as sealed JSON. */
export interface Tokens {
  access: string;
  accessEndsAt?: number;
  /** OAuth 1.0a signs with it. */
  secret?: string;
  refresh?: string;
  refreshEndsAt?: number;
}

/** Something that the person who consented could post to. */
export interface OfferedAccount extends Account {
  tokens: Tokens;
  /** Why it cannot be posted to as it was granted. */
  problem?: string;
  place?: MapsDestination;
}

export interface NetworkAuth {
  platform: Platform;
  accountId: string;
  tokens: Tokens;
}

/** A JPEG. Some networks are sent it, and others fetch it. */
export interface Picture {
  url: string;
  bytes: Uint8Array<ArrayBuffer>;
  alt: string;
}

export interface Message {
  text: string;
  language: string;
  /** The item that the post announces. Such a post has at most one picture. */
  link?: { url: string; title: string; description: string };
  pictures: Picture[];
}

export interface Prepared {
  /** The one step that must not be repeated. */
  publish(): Promise<Receipt>;
  /** The network's name for the prepared post, by which `settle` asks after it. */
  ticket?: string;
}

export interface Receipt {
  id: string;
  url: string | null;
  /** Only where the network reviews posts after taking them. */
  review?: 'pending' | 'rejected';
}

/** A post that is up, though the network may never have named it. */
export type Found = Omit<Receipt, 'id'> & { id?: string };

export interface ListedPost extends Receipt {
  text: string;
  /** Absent where the network does not list them. */
  links?: string[];
  createdAt: number;
}

export interface OAuthAttempt {
  /** The consent page. */
  url: string;
  /** What the network hands back to name this attempt. */
  key: string;
  secret?: string;
}

/** Revokes a person's consent to the app, which all of their connections share. */
export interface Grants {
  /** The network's id for the person who granted the tokens. */
  grantor(auth: NetworkAuth): Promise<string>;
  /** Ends all of that person's tokens. */
  revoke(auth: NetworkAuth, grantor: string): Promise<unknown>;
}

/** All that differs between networks. Every call fails with a `NetworkFailure`. */
export interface Adapter {
  /** The settings that hold the app's keys, each with what it is. */
  needs: Partial<Record<keyof Settings, string>>;
  /** The message shown when the person has no account to post to. */
  noAccounts: string;
  /** How often an unused connection is checked. */
  checkEvery: number;

  limit: number;
  lengthOf(text: string): number;
  /** What the network would refuse in a text, apart from its length. */
  textProblem?(text: string): string | undefined;
  /** The network makes its card from a link in the text. */
  linkInText?: true;

  begin(platform: Platform, callbackUrl: string): Promise<OAuthAttempt>;
  finish(
    platform: Platform,
    back: Omit<OAuthAttempt, 'url'> & { code: string; callbackUrl: string },
  ): Promise<OfferedAccount[]>;
  refresh?(platform: Platform, refreshToken: string): Promise<Tokens>;
  /** Fails with the remedy `reconnect` only if the account can no longer be posted to. */
  verify(auth: NetworkAuth): Promise<unknown>;
  /** Absent where the network documents no way to revoke. */
  grants?: Grants;

  /** Does all that is safe to repeat, such as an upload. */
  prepare(auth: NetworkAuth, message: Message): Promise<Prepared>;
  /** Whether the prepared post has been published. Unlike a search of the newest posts, this can prove that it has not. */
  settle?(auth: NetworkAuth, ticket: string): Promise<boolean>;
  /** The newest posts with their texts as written, reaching back to `since` as far as one page does. */
  recent(auth: NetworkAuth, since: Date): Promise<ListedPost[]>;
  /** Succeeds also for a post that is gone already. */
  remove(auth: NetworkAuth, id: string): Promise<unknown>;
  /** A post's id, where its public address gives it away. */
  idIn?(url: string, accountId: string): string | undefined;
}
