import { OAuth1Helper } from 'twitter-api-v2/dist/cjs/client-mixins/oauth1.helper.js';
import twitterText from 'twitter-text';
import { nextId, now, Refusal, startFake } from './fake.ts';
import { jpegIn } from './pictures.ts';

const APP = { key: 'x-app', secret: 'x secret (with marks)!*' };

export const twitterError = (status: number, detail: string, type = 'about:blank', headers = {}) =>
  new Refusal(status, { title: 'Problem', detail, type }, headers);

/** Its one account is `{id, name}`. Signatures are checked by a library that shares no code with ours. */
export const twitter = await startFake('POST /2/tweets', (fake) => {
  const nonces = new Set();
  const uploads = new Map();

  function signer({ headers, method, url }, kind?: string) {
    const pairs = Array.from(headers.authorization.matchAll(/(\w+)="([^"]*)"/g), ([, name, value]) => [
      name,
      decodeURIComponent(value),
    ]);
    const { oauth_signature, ...fields } = Object.fromEntries(pairs);
    const token = fake.valid(fields.oauth_token);
    const expected = new OAuth1Helper({ consumerKeys: APP }).getSignature(
      { method, url: url.href, data: {} },
      token?.secret,
      { ...fields },
    );
    const isFresh = !nonces.has(fields.oauth_nonce) && Math.abs(fields.oauth_timestamp * 1000 - now()) < 300_000;
    nonces.add(fields.oauth_nonce);
    const isSigned = oauth_signature === expected && fields.oauth_consumer_key === APP.key;
    if (!isSigned || !isFresh || token?.kind !== kind) throw twitterError(401, 'Unauthorized');
    return { ...token, ...fields };
  }

  function tokenReply(kind: string, facts, more) {
    const secret = `secret-${nextId()}`;
    const oauth_token = fake.issue(kind, { secret, ...facts });
    return { body: String(new URLSearchParams({ oauth_token, oauth_token_secret: secret, ...more })) };
  }

  return {
    'POST /oauth/request_token': (request) =>
      tokenReply(
        'request',
        { callback: signer(request).oauth_callback, verifier: nextId() },
        { oauth_callback_confirmed: true },
      ),

    'GET /oauth/authorize': ({ query: { oauth_token } }) => {
      const { callback, verifier } = fake.valid(oauth_token);
      return fake.consentPage(callback, { oauth_token, oauth_verifier: verifier }, { denied: oauth_token });
    },

    'POST /oauth/access_token': (request) => {
      const { oauth_token, oauth_verifier, verifier } = signer(request, 'request');
      fake.tokens.delete(oauth_token);
      if (oauth_verifier !== verifier) throw twitterError(401, 'Unauthorized');
      return tokenReply(
        'access',
        { person: fake.accounts[0].id },
        { user_id: fake.accounts[0].id, screen_name: fake.accounts[0].name.replaceAll(' ', '') },
      );
    },

    'POST /1.1/oauth/invalidate_token': (request) => {
      const { person, oauth_token } = signer(request, 'access');
      fake.revoke(person);
      return { body: { access_token: oauth_token } };
    },

    'GET /2/users/me': (request) => {
      signer(request, 'access');
      return { body: { data: fake.accounts[0] } };
    },

    'POST /2/media/upload': async (request) => {
      signer(request, 'access');
      const jpeg = request.form.media_category === 'tweet_image' && (await jpegIn(request.form.media));
      if (!jpeg || jpeg.size > 5_000_000) throw twitterError(400, 'Invalid media');
      const id = nextId();
      uploads.set(id, { ...jpeg, alt: '' });
      return { body: { data: { id } } };
    },

    'POST /2/media/metadata': (request) => {
      signer(request, 'access');
      const { id, metadata } = request.json;
      if (!uploads.has(id) || metadata.alt_text.text.length > 1000) throw twitterError(400, 'Invalid metadata');
      uploads.get(id).alt = metadata.alt_text.text;
      return { body: { data: { id } } };
    },

    'POST /2/tweets': (request) => {
      const { person } = signer(request, 'access');
      const { text, media } = request.json;
      const pictures = (media?.media_ids ?? []).map((id) => uploads.get(id));
      if (media && !(pictures.length > 0 && pictures.length <= 4 && pictures.every(Boolean))) {
        throw twitterError(400, 'Your media IDs are invalid.');
      }
      if ((text || !media) && !twitterText.parseTweet(text).valid)
        throw twitterError(400, 'Your Tweet text is too long.');
      if (fake.posts.some((post) => post.text === text && post.person === person)) {
        throw twitterError(403, 'You are not allowed to create a Tweet with duplicate content.');
      }
      const id = nextId();
      fake.store({ id, person, text, link: /https?:\S+/.exec(text)?.[0], pictures });
      return { status: 201, body: { data: { id, text } } };
    },

    'GET /2/users/:id/tweets': (request) => {
      signer(request, 'access');
      const { start_time, max_results, 'tweet.fields': fields = '' } = request.query;
      if (max_results < 5 || max_results > 100) throw twitterError(400, 'Invalid max_results');
      const data = fake
        .listed()
        .filter(({ at, person = request.params.id }) => at >= Date.parse(start_time) && person === request.params.id)
        .map(({ id, text, link, at, pictures }) => ({
          id,
          text:
            text.replace(link, 'https://t.co/short').replaceAll('&', '&amp;') +
            (pictures?.[0] ? ' https://t.co/photo' : ''),
          created_at: fields.includes('created_at') ? new Date(at).toISOString() : undefined,
          entities: fields.includes('entities') ? { urls: [{ expanded_url: link }] } : undefined,
        }));
      return { body: { ...(data.length > 0 && { data }), meta: { result_count: data.length } } };
    },

    'DELETE /2/tweets/:id': (request) => {
      signer(request, 'access');
      return { body: { data: { deleted: fake.remove(request.params.id) } } };
    },
  };
});

export const twitterSettings = { X_API_KEY: APP.key, X_API_SECRET: APP.secret, X_API_URL: twitter.url };
