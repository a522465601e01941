import { createHmac } from 'node:crypto';
import { z } from 'zod';
import { SECOND } from '../../../platform/clock.ts';
import { type Provider, TIMEOUT_SECONDS } from './provider.ts';

const grant = z.object({ access_token: z.string() });
const person = z.object({ id: z.string(), name: z.string().optional(), email: z.string().optional() });

async function askGraph(base: string, path: string, query: Record<string, string>): Promise<unknown> {
  const address = `${base.replace(/\/$/, '')}/${path}?${new URLSearchParams(query)}`;
  const response = await fetch(address, { signal: AbortSignal.timeout(TIMEOUT_SECONDS * SECOND) });
  if (!response.ok) throw new Error(`Facebook answered ${response.status}: ${(await response.text()).slice(0, 300)}`);
  return response.json();
}

export const facebook: Provider = {
  needs: {
    SIGN_IN_FACEBOOK_APP_ID: 'The ID of an app with Facebook Login.',
    SIGN_IN_FACEBOOK_APP_SECRET: 'That app’s secret.',
  },

  async authorizationUrl({ config: { settings } }, { callbackUrl, state }) {
    const query = {
      client_id: settings.SIGN_IN_FACEBOOK_APP_ID ?? '',
      redirect_uri: callbackUrl,
      state,
      scope: 'email',
    };
    return new URL(`?${new URLSearchParams(query)}`, settings.SIGN_IN_FACEBOOK_DIALOG_URL);
  },

  async identify({ config: { settings } }, { callbackUrl }, { code }) {
    const { SIGN_IN_FACEBOOK_APP_ID: client_id = '', SIGN_IN_FACEBOOK_APP_SECRET: client_secret = '' } = settings;
    const graph = settings.SIGN_IN_FACEBOOK_GRAPH_URL;
    const exchange = { client_id, client_secret, redirect_uri: callbackUrl, code };
    const { access_token } = grant.parse(await askGraph(graph, 'oauth/access_token', exchange));
    const appsecret_proof = createHmac('sha256', client_secret).update(access_token).digest('hex');
    const me = await askGraph(graph, 'me', { fields: 'id,name,email', access_token, appsecret_proof });
    const { id, name, email } = person.parse(me);
    // Facebook does not say whether it has checked the address.
    return { subject: id, name, email, emailIsVerified: false };
  },
};
