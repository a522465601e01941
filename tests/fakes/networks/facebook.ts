import { createHmac } from 'node:crypto';
import { nextId, Refusal, startFake } from './fake.ts';
import { jpegIn } from './pictures.ts';

const APP = { id: 'facebook-app', secret: 'facebook-secret' };
const PAGE_SIZE = 2;

export const facebookError = (code: number, message = 'Refused', more = {}, headers = {}) =>
  new Refusal(400, { error: { message, type: 'OAuthException', code, fbtrace_id: 'trace', ...more } }, headers);

/** What is known of the request's token. */
export function holder({ bearer, query }) {
  const token = facebook.valid(bearer);
  if (!token) throw facebookError(190, `Malformed access token ${bearer}`);
  const proof = createHmac('sha256', APP.secret).update(bearer).digest('hex');
  if (query.appsecret_proof !== proof) throw facebookError(100, 'Invalid appsecret_proof');
  return token;
}

/** Accounts are `{id, name, tasks?, withoutToken?}`. Options: `declined` (a permission), `nextPageAt` (an origin). */
export const facebook = await startFake('POST /v26.0/:page/feed', (fake) => {
  const photos = new Map();

  function asPage(request, page = request.params.page) {
    if (holder(request).page !== page) throw facebookError(200, 'This needs the Page’s own token');
  }

  function asApp({ bearer }) {
    if (bearer !== `${APP.id}|${APP.secret}`) throw facebookError(190, 'Invalid OAuth access token signature');
  }

  const noSuchPost = () =>
    facebookError(10, '(#10) Object does not exist, cannot be loaded due to missing permission or reviewable feature');

  return {
    'GET /v26.0/debug_token': (request) => {
      asApp(request);
      const token = fake.valid(request.query.input_token);
      const scopes = token?.scope.split(',').filter((permission) => permission !== fake.options.declined) ?? [];
      return { body: { data: { is_valid: Boolean(token), user_id: token?.person, scopes } } };
    },

    'DELETE /v26.0/:person/permissions': (request) => {
      asApp(request);
      fake.revoke(request.params.person);
      return { body: { success: true } };
    },

    'GET /v26.0/dialog/oauth': ({ query }) => fake.askConsent(query),

    'GET /v26.0/oauth/access_token': ({ query }) => {
      if (query.client_id !== APP.id || query.client_secret !== APP.secret) throw facebookError(101);
      const isLong = query.grant_type === 'fb_exchange_token';
      const { scope, person } = (isLong ? fake.valid(query.fb_exchange_token) : fake.spendCode(query)) ?? {};
      if (!scope) throw facebookError(100, 'Invalid verification code');
      const seconds = isLong ? 60 * 86_400 : 3600;
      return { body: { access_token: fake.issue('user', { seconds, scope, isLong, person }), expires_in: seconds } };
    },

    'GET /v26.0/me/permissions': (request) => {
      const statusOf = (permission) => (permission === fake.options.declined ? 'declined' : 'granted');
      const asked = holder(request).scope.split(',');
      return { body: { data: asked.map((permission) => ({ permission, status: statusOf(permission) })) } };
    },

    'GET /v26.0/me/accounts': (request) => {
      const { isLong, scope, person } = holder(request);
      const seconds = isLong ? Infinity : 3600;
      const from = Number(request.query.after ?? 0);
      const fields = request.query.fields ?? '';
      const pages = [...fake.accounts, ...(fields.includes('instagram_business_account') ? fake.linkedPages() : [])];
      const data = pages.slice(from, from + PAGE_SIZE).map(({ withoutToken, ...page }) => ({
        tasks: ['CREATE_CONTENT'],
        access_token: withoutToken ? undefined : fake.issue('page', { page: page.id, seconds, scope, person }),
        ...page,
      }));
      const next = `${fake.options.nextPageAt ?? fake.url}/v26.0/me/accounts?${new URLSearchParams({ fields, after: from + PAGE_SIZE })}`;
      return { body: { data, paging: from + PAGE_SIZE < pages.length ? { next } : {} } };
    },

    'GET /v26.0/:id': (request) => {
      const { id } = request.params;
      asPage(request, id.split('_')[0]);
      if (id.includes('_') && !fake.posts.some((post) => post.id === id)) throw noSuchPost();
      return { body: { id } };
    },

    'POST /v26.0/:page/photos': async (request) => {
      asPage(request);
      const { source, published, alt_text_custom: alt = '' } = request.form;
      const jpeg = await jpegIn(source);
      if (!jpeg || jpeg.size > 4_000_000) throw facebookError(324, 'Missing or invalid image file');
      const id = nextId();
      photos.set(id, { ...jpeg, alt });
      if (published !== 'false') fake.store({ id, text: '', pictures: [photos.get(id)] });
      return { body: { id } };
    },

    'POST /v26.0/:page/feed': (request) => {
      asPage(request);
      if (fake.options.declined) throw facebookError(200, `(#200) Requires ${fake.options.declined}`);
      const { message, link, ...rest } = request.form;
      const pictures = Object.entries(rest).map(
        ([name, value], index) => name === `attached_media[${index}]` && photos.get(JSON.parse(value).media_fbid),
      );
      const isValid = pictures.every(Boolean) && message.length <= 63_206 && !(link && pictures.length > 0);
      if (!isValid) throw facebookError(100, 'Invalid parameter');
      const last = fake.posts.find(({ id }) => id.startsWith(`${request.params.page}_`));
      if (last?.text === message && last.link === link && pictures.length === 0) throw facebookError(506, 'Duplicate');
      const id = `${request.params.page}_${nextId()}`;
      fake.store({ id, text: message, link, pictures });
      return { body: { id } };
    },

    'GET /v26.0/:page/published_posts': (request) => {
      asPage(request);
      const ofPage = fake.listed().filter(({ id }) => id.startsWith(`${request.params.page}_`));
      const data = ofPage.map(({ id, text, at }) => ({
        id,
        message: text,
        created_time: new Date(at).toISOString().replace(/\.\d+Z/, '+0000'),
        permalink_url: `${fake.url}/${id.replace('_', '/posts/')}`,
      }));
      return { body: { data } };
    },

    'DELETE /v26.0/:post': (request) => {
      asPage(request, request.params.post.split('_')[0]);
      if (!fake.remove(request.params.post)) throw noSuchPost();
      return { body: { success: true } };
    },
  };
});

export const facebookSettings = {
  FACEBOOK_APP_ID: APP.id,
  FACEBOOK_APP_SECRET: APP.secret,
  FACEBOOK_URL: facebook.url,
  FACEBOOK_API_URL: facebook.url,
};
