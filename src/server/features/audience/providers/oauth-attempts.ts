import type { ProviderCallback } from '../../../../api/contract/audience.ts';
import { emailAddress } from '../../../../api/contract/fields.ts';
import { PROVIDER_NAMES, type ProviderFailure, type ProviderKey } from '../../../../api/sign-in-providers.ts';
import { HttpError } from '../../../http/errors.ts';
import { MINUTE } from '../../../platform/clock.ts';
import { newSecret } from '../../../platform/ids.ts';
import { t } from '../../../platform/languages/current.ts';
import type { Platform } from '../../../platform/platform.ts';
import { defineOneTimeToken } from '../sign-in/one-time-tokens.ts';
import { callbackUrl, PROVIDERS } from './index.ts';
import type { Identity } from './provider.ts';

export interface OAuthStart {
  companyId: string;
  provider: ProviderKey;
  /** The page on which the visitor started signing in. */
  page: string;
  itemId?: string;
  /** The hash of a secret that only the starting browser has. */
  challenge: string;
}

const attemptState = defineOneTimeToken<OAuthStart & { nonce: string }>('provider trip', 30 * MINUTE);
export const signInCode = defineOneTimeToken<OAuthStart & { identity: Identity }>('provider code', 5 * MINUTE);

const REFUSALS = ['access_denied', 'user_cancelled_authorize'];

/** Resolves to the provider's address that the visitor goes to. */
export async function startOAuth(platform: Platform, start: OAuthStart): Promise<string> {
  const { provider } = start;
  const nonce = newSecret();
  const state = await attemptState.issue(platform, { ...start, nonce });
  try {
    const attempt = { callbackUrl: callbackUrl(platform.config, provider), state, nonce };
    return (await PROVIDERS[provider].authorizationUrl(platform, attempt)).href;
  } catch (error) {
    logFailure(platform, provider, error);
    throw new HttpError(
      502,
      'provider_unavailable',
      t('{provider} cannot be reached. Try again later.', { provider: PROVIDER_NAMES[provider] }),
    );
  }
}

/** Resolves to the page on which the visitor started, with the outcome. Undefined for an unknown attempt. */
export async function finishOAuth(
  platform: Platform,
  key: ProviderKey,
  answer: ProviderCallback,
): Promise<string | undefined> {
  const start = await attemptState.spend(platform, answer.state);
  if (start?.provider !== key) return undefined;
  const outcome = await identify(platform, start, answer);
  const pair =
    typeof outcome === 'string'
      ? `stream_error=${outcome}`
      : `stream_code=${await signInCode.issue(platform, { ...start, identity: outcome })}`;
  const url = new URL(start.page);
  url.search += `${url.search ? '&' : ''}${pair}`;
  return url.href;
}

async function identify(
  platform: Platform,
  { provider, nonce }: OAuthStart & { nonce: string },
  answer: ProviderCallback,
): Promise<Identity | ProviderFailure> {
  const { code, state, error = 'no code' } = answer;
  if (REFUSALS.includes(error)) return 'cancelled';
  try {
    if (!code) throw new Error(`The provider answered: ${error}`);
    const attempt = { callbackUrl: callbackUrl(platform.config, provider), state, nonce };
    const identity = await PROVIDERS[provider].identify(platform, attempt, { ...answer, code });
    const name = identity.name
      ?.replace(/[\s\p{Cc}\p{Cs}]+/gu, ' ')
      .trim()
      .match(/.{1,200}/u)?.[0];
    return { ...identity, name, email: emailAddress.safeParse(identity.email).data };
  } catch (cause) {
    logFailure(platform, provider, cause);
    return 'failed';
  }
}

/** Only the message, since the library's errors carry the provider's whole reply with its tokens. */
function logFailure({ log }: Platform, provider: ProviderKey, error: unknown): void {
  log.warn({ provider, reason: String(error) }, 'A visitor’s sign-in failed');
}
