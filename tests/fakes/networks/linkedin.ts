import { nextId, Refusal, startFake } from './fake.ts';

const APP = { id: 'linkedin-app', secret: 'linkedin-secret' };
const PAGE_SIZE = 2;
const DAY = 86_400;

const refusal = (status: number, code: string, more = {}) =>
  new Refusal(status, { status, code, message: code, ...more });
const urnOf = ({ id }) => `urn:li:organization:${id}`;

/** What readers see: like LinkedIn, this stops without complaint at the first unescaped mark. */
function render(commentary: string): string {
  return /^(\\.|#(?=\p{L})|[^\\|{}@[\]()<>#*_~])*/su.exec(commentary)[0].replace(/\\(.)/g, '$1');
}

/** Accounts are `{id, name, role?}`. Options: `refreshes`, `version` (the only live one), `uploadAt` (an origin). */
export const linkedin = await startFake('POST /rest/posts', (fake) => {
  const images = new Map();

  function check({ bearer, headers }, scope: string) {
    if (headers['linkedin-version'] !== (fake.options.version ?? '202611')) throw refusal(426, 'NONEXISTENT_VERSION');
    if (headers['x-restli-protocol-version'] !== '2.0.0') throw refusal(400, 'ILLEGAL_ARGUMENT');
    if (fake.valid(bearer)?.kind !== 'access') throw refusal(401, 'INVALID_ACCESS_TOKEN');
    if (!fake.valid(bearer).scope.split(' ').includes(scope)) throw refusal(403, 'ACCESS_DENIED');
  }

  function urnIn(encoded: string): string {
    if (encoded.includes(':')) throw refusal(400, 'ILLEGAL_ARGUMENT');
    return decodeURIComponent(encoded);
  }

  return {
    'GET /oauth/v2/authorization': ({ query }) => fake.askConsent(query),

    'POST /oauth/v2/accessToken': ({ form }) => {
      if (form.client_id !== APP.id || form.client_secret !== APP.secret)
        throw new Refusal(401, { error: 'invalid_client' });
      const isRefresh = form.grant_type === 'refresh_token';
      const { scope } = (isRefresh ? fake.valid(form.refresh_token) : fake.spendCode(form)) ?? {};
      if (!scope) throw new Refusal(400, { error: 'invalid_request', error_description: 'The grant is invalid' });
      const body = { access_token: fake.issue('access', { seconds: 60 * DAY, scope }), expires_in: 60 * DAY };
      if (isRefresh || !fake.options.refreshes) return { body };
      const refresh_token = fake.issue('refresh', { seconds: 365 * DAY, scope });
      return { body: { ...body, refresh_token, refresh_token_expires_in: 365 * DAY } };
    },

    'GET /rest/organizationAcls': (request) => {
      check(request, 'rw_organization_admin');
      const start = Number(request.query.start);
      const elements = fake.accounts.slice(start, start + PAGE_SIZE).map((account, index) => ({
        role: account.role ?? 'ADMINISTRATOR',
        [index % 2 ? 'organizationTarget' : 'organization']: urnOf(account),
      }));
      return { body: { elements, paging: { start, count: PAGE_SIZE } } };
    },

    'GET /rest/organizations/:id': (request) => {
      check(request, 'rw_organization_admin');
      return { body: { localizedName: fake.accounts.find(({ id }) => id === request.params.id).name } };
    },

    'POST /rest/images': (request) => {
      check(request, 'w_organization_social');
      if (request.query.action !== 'initializeUpload') throw refusal(400, 'ILLEGAL_ARGUMENT');
      const id = nextId();
      images.set(`urn:li:image:${id}`, { owner: request.json.initializeUploadRequest.owner, status: 'WAITING_UPLOAD' });
      const uploadUrl = `${fake.options.uploadAt ?? fake.url}/uploads/${id}`;
      return { body: { value: { uploadUrl, image: `urn:li:image:${id}` } } };
    },

    'PUT /uploads/:id': async ({ bearer, bytes, params }) => {
      if (!fake.valid(bearer)) throw refusal(401, 'INVALID_ACCESS_TOKEN');
      await fake.options.duringUpload?.();
      images.get(`urn:li:image:${params.id}`).status = bytes[0] === 0xff ? 'PROCESSING' : 'PROCESSING_FAILED';
      return { status: 201 };
    },

    'GET /rest/images/:urn': (request) => {
      check(request, 'w_organization_social');
      const image = images.get(urnIn(request.params.urn));
      const { status } = image;
      if (status === 'PROCESSING') image.status = 'AVAILABLE';
      return { body: { status } };
    },

    'POST /rest/posts': (request) => {
      check(request, 'w_organization_social');
      const { author, commentary, visibility, lifecycleState, distribution, content } = request.json;
      const { source, title = '', thumbnail } = content?.article ?? {};
      const shown = content?.multiImage?.images ?? (content?.media ? [content.media] : []);
      if (Object.keys(content ?? {}).length > 1 || content?.multiImage?.images.length < 2) {
        throw refusal(422, 'INVALID_VALUE');
      }
      if (!fake.accounts.some((account) => urnOf(account) === author)) throw refusal(403, 'ACCESS_DENIED');
      const isPublished = visibility === 'PUBLIC' && lifecycleState === 'PUBLISHED' && distribution.feedDistribution;
      const hasImage = [thumbnail, ...shown.map(({ id }) => id)].every(
        (urn) => !urn || (images.get(urn)?.status === 'AVAILABLE' && images.get(urn).owner === author),
      );
      if (!isPublished || !hasImage || commentary.length > 3000 || title.length >= 400)
        throw refusal(422, 'INVALID_VALUE');
      if (fake.posts.some((post) => post.author === author && post.commentary === commentary && post.link === source)) {
        throw refusal(422, 'UNPROCESSABLE_ENTITY', { errorDetails: { inputErrors: [{ code: 'DUPLICATE_POST' }] } });
      }
      const id = `urn:li:share:${nextId()}`;
      const pictures = shown.map(({ altText: alt = '' }) => ({ alt }));
      fake.store({ id, author, text: render(commentary), link: source, commentary, content, pictures });
      return { status: 201, headers: { 'x-restli-id': id } };
    },

    'GET /rest/posts': (request) => {
      check(request, 'r_organization_social');
      const author = urnIn(/author=(urn[^&]+)/.exec(request.url.search)[1]);
      const own = fake.listed().filter((post) => (post.author ?? author) === author);
      const elements = own.map(({ id, commentary, content, at }) => {
        return { id, content, createdAt: at, commentary: commentary.replace(/(?<!\\)#(\w+)/g, '{hashtag|\\#|$1}') };
      });
      return { body: { elements } };
    },

    'DELETE /rest/posts/:urn': (request) => {
      check(request, 'w_organization_social');
      if (request.headers['x-restli-method'] !== 'DELETE') throw refusal(400, 'ILLEGAL_ARGUMENT');
      fake.remove(urnIn(request.params.urn));
      return { status: 204 };
    },
  };
});

export const linkedinSettings = {
  LINKEDIN_CLIENT_ID: APP.id,
  LINKEDIN_CLIENT_SECRET: APP.secret,
  LINKEDIN_URL: linkedin.url,
  LINKEDIN_API_URL: `${linkedin.url}/rest`,
};
