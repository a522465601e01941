import twitterText from 'twitter-text';
import { z } from 'zod';
import { msg } from '../../../../api/messages.ts';
import { DAY, SECOND } from '../../../platform/clock.ts';
import { toStore } from '../../../platform/languages/stored.ts';
import { type HttpReply, type Outgoing, withQuery } from '../../../platform/outbound/request.ts';
import type { Platform } from '../../../platform/platform.ts';
import type { Adapter, NetworkAuth, Picture, Receipt } from './adapter.ts';
import { callerFor, type Diagnose } from './caller.ts';
import { asFailure, NetworkFailure, reasonFrom, unlessGone } from './failure.ts';
import { type Signer, signOAuth1 } from './oauth1.ts';
import { cut } from './texts.ts';

const MAX_ALT_LENGTH = 1000;

const made = z.object({ data: z.object({ id: z.string() }) });
const problem = z.object({
  detail: z.string().optional(),
  type: z.string().default(''),
  errors: z.array(z.object({ message: z.string().optional() })).catch([]),
});
const tokenPair = z.object({ oauth_token: z.string(), oauth_token_secret: z.string() });
const account = tokenPair.extend({ user_id: z.string(), screen_name: z.string() });
const tweet = z.object({
  id: z.string(),
  text: z.string(),
  created_at: z.string(),
  entities: z.object({ urls: z.array(z.object({ expanded_url: z.string().default('') })).default([]) }).optional(),
});

/** When the last of the used-up 24-hour limits, the account's and the app's, ends. In epoch seconds, or 0. */
function endOfDailyLimits(headers: HttpReply['headers']): number {
  const spent = ['user', 'app'].filter((whose) => headers.get(`x-${whose}-limit-24hour-remaining`) === '0');
  return Math.max(0, ...spent.map((whose) => Number(headers.get(`x-${whose}-limit-24hour-reset`)) || 0));
}

const diagnose: Diagnose = ({ status, json, headers }) => {
  const { detail, type = '', errors = [] } = problem.safeParse(json).data ?? {};
  const said = reasonFrom(detail, ...errors.map(({ message }) => message));
  if (status === 402 || type.endsWith('usage-capped')) {
    return {
      remedy: 'operator',
      message: msg('The X app has used up its credits. Add some in the X developer console.'),
    };
  }
  if (type.endsWith('oauth1-permissions')) {
    return { remedy: 'operator', message: msg('The X app may only read. Give it write permission, then reconnect.') };
  }
  if (type.endsWith('client-forbidden')) return { said, remedy: 'operator' };
  const endOfDay = endOfDailyLimits(headers);
  if (status === 429 && endOfDay > 0) {
    return { retryAt: new Date(endOfDay * SECOND), message: msg('X’s limit for 24 hours is used up.') };
  }
  if (status === 403) return { said, remedy: 'permanent' };
  const reset = Number(headers.get('x-rate-limit-reset'));
  return status === 429 && reset > 0 ? { said, retryAt: new Date(reset * SECOND) } : { said };
};

const { call, read } = callerFor('twitter', diagnose);

function signed(platform: Platform, { url, ...rest }: Outgoing, signer: Partial<Signer>): Promise<HttpReply> {
  const { X_API_URL, X_API_KEY: consumerKey = '', X_API_SECRET: consumerSecret = '' } = platform.config.settings;
  const outgoing = { ...rest, url: `${X_API_URL}/${url}` };
  const authorization = signOAuth1(outgoing, { consumerKey, consumerSecret, ...signer }, platform.clock.now());
  return call(platform, { ...outgoing, headers: { authorization } });
}

async function asUser({ platform, tokens }: NetworkAuth, outgoing: Outgoing): Promise<unknown> {
  return (await signed(platform, outgoing, { token: tokens.access, tokenSecret: tokens.secret })).json;
}

async function tokenStep(platform: Platform, url: string, signer: Partial<Signer>): Promise<unknown> {
  return Object.fromEntries(new URLSearchParams((await signed(platform, { method: 'POST', url }, signer)).text));
}

/** The request-token call involves no account, so a rejection means that the app's setup is wrong. */
function blameApp(error: unknown, callbackUrl: string): never {
  if (['retry', 'operator'].includes(asFailure(error).remedy)) throw error;
  const message = toStore(
    msg('X refuses this install’s app. Check X_API_KEY and X_API_SECRET, and that the app lists the callback {url}'),
    { url: callbackUrl },
  );
  throw new NetworkFailure({ remedy: 'operator', message });
}

const receiptFor = (id: string): Receipt => ({ id, url: `https://x.com/i/status/${id}` });

async function upload(auth: NetworkAuth, { bytes, alt }: Picture): Promise<string> {
  const multipart = { media: new File([bytes], 'picture.jpg', { type: 'image/jpeg' }), media_category: 'tweet_image' };
  const { id } = read(made, await asUser(auth, { method: 'POST', url: '2/media/upload', multipart })).data;
  const json = { id, metadata: { alt_text: { text: cut(alt, MAX_ALT_LENGTH) } } };
  if (alt) await asUser(auth, { method: 'POST', url: '2/media/metadata', json });
  return id;
}

export const twitter: Adapter = {
  needs: { X_API_KEY: 'The X app’s API key (consumer key)', X_API_SECRET: 'Its API secret' },
  noAccounts: msg('X named no account.'),
  // X charges for every read.
  checkEvery: 7 * DAY,
  limit: 280,
  lengthOf: (text) => twitterText.parseTweet(text).weightedLength,
  linkInText: true,

  async begin(platform, oauth_callback) {
    const reply = await tokenStep(platform, 'oauth/request_token', { fields: { oauth_callback } }).catch((error) =>
      blameApp(error, oauth_callback),
    );
    const { oauth_token, oauth_token_secret } = read(tokenPair, reply);
    const url = withQuery(`${platform.config.settings.X_API_URL}/oauth/authorize`, { oauth_token });
    return { url, key: oauth_token, secret: oauth_token_secret };
  },

  async finish(platform, { key, secret, code }) {
    const signer = { token: key, tokenSecret: secret, fields: { oauth_verifier: code } };
    const user = read(account, await tokenStep(platform, 'oauth/access_token', signer));
    const tokens = { access: user.oauth_token, secret: user.oauth_token_secret };
    return [{ id: user.user_id, name: `@${user.screen_name}`, detail: '', tokens }];
  },

  verify: (auth) => asUser(auth, { url: '2/users/me' }),

  grants: {
    grantor: async ({ accountId }) => accountId,
    revoke: (auth) => asUser(auth, { method: 'POST', url: '1.1/oauth/invalidate_token' }),
  },

  async prepare(auth, { text, link, pictures }) {
    // A picture would take the place of a link's card, which shows the same picture and can be clicked.
    const media_ids = link ? [] : await Promise.all(pictures.map((picture) => upload(auth, picture)));
    const json = { text, ...(media_ids.length > 0 && { media: { media_ids } }) };
    return {
      publish: async () =>
        receiptFor(read(made, await asUser(auth, { method: 'POST', url: '2/tweets', json })).data.id),
    };
  },

  async recent(auth, since) {
    const start_time = since.toISOString().replace(/\.\d+/, '');
    const query = new URLSearchParams({ start_time, max_results: '100', 'tweet.fields': 'created_at,entities' });
    const reply = await asUser(auth, { url: `2/users/${auth.accountId}/tweets?${query}` });
    // Without `meta`, a 200 is a list of errors and not an empty timeline.
    const { data } = read(z.object({ data: z.array(tweet).default([]), meta: z.object({}) }), reply);
    return data.map(({ id, text, created_at, entities }) => ({
      ...receiptFor(id),
      text: text.replaceAll('&lt;', '<').replaceAll('&gt;', '>').replaceAll('&amp;', '&'),
      links: entities?.urls.map(({ expanded_url }) => expanded_url) ?? [],
      createdAt: Date.parse(created_at),
    }));
  },

  remove: (auth, id) =>
    asUser(auth, { method: 'DELETE', url: `2/tweets/${id}` }).then(
      (reply) => read(z.object({ data: z.object({ deleted: z.boolean() }) }), reply),
      unlessGone,
    ),

  idIn: (url) => /\/status\/(\d+)/.exec(url)?.[1],
};
