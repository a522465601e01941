import type { FastifyReply } from 'fastify';
import type { ProviderCallback } from '../../../../api/contract/audience.ts';
import { PROVIDER_NAMES, type ProviderKey } from '../../../../api/sign-in-providers.ts';
import { type Call, type Endpoint, on } from '../../../http/endpoint.ts';
import { HttpError, InvalidInput } from '../../../http/errors.ts';
import { t } from '../../../platform/languages/current.ts';
import type { Platform } from '../../../platform/platform.ts';
import { companyNamed } from '../../companies/index.ts';
import { limitNetwork } from '../sign-in/form-limits.ts';
import { mayReturnTo } from '../sign-in/return-address.ts';
import { isSetUp } from './index.ts';
import { finishOAuth, startOAuth } from './oauth-attempts.ts';

async function startSignIn(
  provider: ProviderKey,
  { platform, query, request }: Call<`GET stream_plugin/${ProviderKey}_login`>,
): Promise<{ authorization_url: string }> {
  const { redirect_url: page, code_challenge: challenge, item_id: itemId } = query;
  const company = await companyNamed(platform, query.company_name);
  if (!isSetUp(platform.config, provider)) {
    throw new HttpError(
      404,
      'not_set_up',
      t('Signing in with {provider} is not set up.', { provider: PROVIDER_NAMES[provider] }),
    );
  }
  if (!mayReturnTo(platform, company, page)) {
    const msg = t('This address is not on one of the company’s sites.');
    throw new InvalidInput([{ loc: ['query', 'redirect_url'], msg, type: 'invalid_value' }]);
  }
  await limitNetwork(platform, request);
  return {
    authorization_url: await startOAuth(platform, { companyId: company.id, provider, page, challenge, itemId }),
  };
}

async function finishSignIn(
  provider: ProviderKey,
  { platform, reply }: { platform: Platform; reply: FastifyReply },
  answer: ProviderCallback,
): Promise<FastifyReply> {
  const page = await finishOAuth(platform, provider, answer);
  if (!page)
    throw new HttpError(
      410,
      'link_expired',
      t('This sign-in has expired. Go back to the page you were reading, and try again.'),
    );
  return reply.redirect(page, 303);
}

export const providerEndpoints: Endpoint[] = [
  on('GET stream_plugin/google_login', (call) => startSignIn('google', call)),
  on('GET stream_plugin/facebook_login', (call) => startSignIn('facebook', call)),
  on('GET stream_plugin/apple_login', (call) => startSignIn('apple', call)),
  on('GET stream_plugin/google_auth', (call) => finishSignIn('google', call, call.query)),
  on('GET stream_plugin/facebook_auth', (call) => finishSignIn('facebook', call, call.query)),
  on('GET stream_plugin/apple_auth', (call) => finishSignIn('apple', call, call.query)),
  on('POST stream_plugin/apple_auth', (call) => finishSignIn('apple', call, call.body)),
];
