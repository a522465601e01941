import { nextId, Refusal, startFake } from './fake.ts';

const APP = { id: 'google-app', secret: 'google-secret' };
const POSTS = '/v4/accounts/:account/locations/:location/localPosts';

const refusal = (code: number, status: string) => new Refusal(code, { error: { code, status, message: status } });

/** Two to a page, and no field at all for an empty list. */
function pageOf(field: string, entries, { pageToken = '0' }) {
  const end = Number(pageToken) + 2;
  const page = entries.slice(Number(pageToken), end);
  return {
    body: { ...(page.length > 0 && { [field]: page }), ...(end < entries.length && { nextPageToken: String(end) }) },
  };
}

/** Accounts are locations, `{id, name}`, all in the last of three Google accounts. Options: `withoutRefresh`, `state`. */
export const gbp = await startFake(`POST ${POSTS}`, (fake) => {
  function check({ bearer, params }) {
    if (fake.valid(bearer)?.kind !== 'access') throw refusal(401, 'UNAUTHENTICATED');
    const isOwn =
      !params?.location || (params.account === '3' && fake.accounts.some(({ id }) => id === params.location));
    if (!isOwn) throw refusal(403, 'PERMISSION_DENIED');
  }

  const present = ({ id, at, json, state }) => ({
    ...json,
    name: id,
    state,
    createTime: new Date(at).toISOString(),
    searchUrl: `${fake.url}/search/${id}`,
  });

  return {
    'GET /auth': ({ query }) => fake.askConsent(query),

    'POST /token': ({ form }) => {
      if (form.client_id !== APP.id || form.client_secret !== APP.secret)
        throw new Refusal(401, { error: 'invalid_client' });
      const asked = form.grant_type === 'refresh_token' ? fake.valid(form.refresh_token) : fake.spendCode(form);
      if (!asked?.scope.endsWith('/business.manage')) throw new Refusal(400, { error: 'invalid_grant' });
      const { person } = asked;
      const isLasting = asked.access_type === 'offline' && asked.prompt === 'consent' && !fake.options.withoutRefresh;
      const refresh_token = isLasting ? fake.issue('refresh', { scope: asked.scope, person }) : undefined;
      return {
        body: { access_token: fake.issue('access', { seconds: 3599, person }), expires_in: 3599, refresh_token },
      };
    },

    'POST /revoke': ({ form }) => {
      if (!fake.valid(form.token)) throw new Refusal(400, { error: 'invalid_token' });
      fake.revoke(fake.valid(form.token).person);
      return { body: {} };
    },

    'GET /accounts-api/accounts': (request) => {
      check(request);
      return pageOf(
        'accounts',
        [{ name: `accounts/${fake.valid(request.bearer).person}` }, { name: 'accounts/2' }, { name: 'accounts/3' }],
        request.query,
      );
    },

    'GET /locations-api/accounts/:account/locations': (request) => {
      check(request);
      if (!request.query.readMask || request.query.pageSize > 100) throw refusal(400, 'INVALID_ARGUMENT');
      const locations = fake.accounts.map(({ id, name }) => ({
        name: `locations/${id}`,
        title: name,
        storefrontAddress: { addressLines: [`${id} Mill Lane`], locality: 'Exampleton' },
        metadata: { placeId: `place-${id}` },
      }));
      return pageOf('locations', request.params.account === '3' ? locations : [], request.query);
    },

    [`POST ${POSTS}`]: (request) => {
      check(request);
      const { json, url } = request;
      if (json.summary.length > 1500 || json.topicType !== 'STANDARD' || !json.languageCode || json.media?.length > 1) {
        throw refusal(400, 'INVALID_ARGUMENT');
      }
      const id = `${url.pathname.slice('/v4/'.length)}/${nextId()}`;
      fake.store({ id, text: json.summary, link: json.callToAction?.url, json, state: fake.options.state ?? 'LIVE' });
      return { body: present(fake.posts[0]) };
    },

    [`GET ${POSTS}`]: (request) => {
      check(request);
      const own = fake.listed().filter(({ id }) => id.includes(`/locations/${request.params.location}/`));
      return pageOf('localPosts', own.map(present), request.query);
    },

    [`DELETE ${POSTS}/:post`]: (request) => {
      check(request);
      if (!fake.remove(request.url.pathname.slice('/v4/'.length))) throw refusal(404, 'NOT_FOUND');
      return { body: {} };
    },
  };
});

export const gbpSettings = {
  GBP_CLIENT_ID: APP.id,
  GBP_CLIENT_SECRET: APP.secret,
  GBP_AUTH_URL: `${gbp.url}/auth`,
  GBP_TOKEN_URL: `${gbp.url}/token`,
  GBP_ACCOUNTS_URL: `${gbp.url}/accounts-api`,
  GBP_LOCATIONS_URL: `${gbp.url}/locations-api`,
  GBP_POSTS_URL: `${gbp.url}/v4`,
};
