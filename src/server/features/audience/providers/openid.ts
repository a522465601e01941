import * as openid from 'openid-client';
import { z } from 'zod';
import type { Platform } from '../../../platform/platform.ts';
import { type Provider, TIMEOUT_SECONDS } from './provider.ts';

interface OpenIdService {
  client(platform: Platform): Promise<{ issuer: string; id?: string; secret?: string }>;
  parameters: Record<string, string>;
}

/** Apple sends its booleans as text at times. */
const claims = z.object({
  sub: z.string(),
  email: z.string().optional(),
  email_verified: z.unknown().optional(),
  name: z.string().optional(),
});

/** The code flow of OpenID Connect, with the ID token's signature, issuer, audience, expiry and nonce checked. */
export function openIdFlow({ client, parameters }: OpenIdService): Omit<Provider, 'needs'> {
  async function configure(platform: Platform): Promise<openid.Configuration> {
    const { issuer, id = '', secret } = await client(platform);
    const execute = [openid.enableNonRepudiationChecks];
    if (issuer.startsWith('http:')) execute.push(openid.allowInsecureRequests);
    return openid.discovery(new URL(issuer), id, secret, undefined, { execute, timeout: TIMEOUT_SECONDS });
  }

  return {
    async authorizationUrl(platform, { callbackUrl, state, nonce }) {
      const request = { ...parameters, redirect_uri: callbackUrl, state, nonce };
      return openid.buildAuthorizationUrl(await configure(platform), request);
    },

    async identify(platform, { callbackUrl, state, nonce }, { code, iss }) {
      const returned = new URL(`${callbackUrl}?${new URLSearchParams({ code, state, ...(iss && { iss }) })}`);
      const checks = { expectedState: state, expectedNonce: nonce };
      const tokens = await openid.authorizationCodeGrant(await configure(platform), returned, checks);
      const { sub, email, email_verified, name } = claims.parse(tokens.claims());
      return { subject: sub, email, name, emailIsVerified: String(email_verified) === 'true' };
    },
  };
}
