import { z } from 'zod';
import { msg } from '../../../../api/messages.ts';
import { DAY } from '../../../platform/clock.ts';
import { type Outgoing, withQuery } from '../../../platform/outbound/request.ts';
import type { Platform } from '../../../platform/platform.ts';
import type { Adapter, NetworkAuth, OfferedAccount, Receipt, Tokens } from './adapter.ts';
import { callerFor, type Diagnose, MAX_PAGES } from './caller.ts';
import { reasonFrom, unlessGone } from './failure.ts';
import { bearer, consentRedirect, diagnoseGrant, grant, tokensIn } from './oauth2.ts';

const SCOPE = 'https://www.googleapis.com/auth/business.manage';
const SMALLEST_PHOTO_BYTES = 10_240;
const REVIEWS: Record<string, Receipt['review']> = { PROCESSING: 'pending', REJECTED: 'rejected' };

const complaints = z
  .array(z.object({ field: z.string(), message: z.string(), description: z.string() }).partial())
  .catch([]);
const cause = z.object({
  errorDetails: complaints,
  fieldViolations: complaints,
  reason: z.string().optional(),
  metadata: z.object({ quota_limit_value: z.string().optional() }).optional(),
});
const problem = z.object({ error: z.object({ message: z.string(), details: z.array(cause).catch([]) }) });
const location = z.object({
  name: z.string(),
  title: z.string(),
  storefrontAddress: z
    .object({
      addressLines: z.array(z.string()),
      locality: z.string(),
      administrativeArea: z.string(),
      postalCode: z.string(),
    })
    .partial()
    .optional(),
  metadata: z.object({ placeId: z.string().optional() }).optional(),
});
const localPost = z.object({
  name: z.string(),
  state: z.string().default('LIVE'),
  searchUrl: z.string().optional(),
  summary: z.string().default(''),
  createTime: z.string().default(''),
  callToAction: z.object({ url: z.string().default('') }).optional(),
});

const diagnose: Diagnose = ({ status, json }) => {
  const { message: headline, details = [] } = problem.safeParse(json).data?.error ?? {};
  // The top-level message is the same for every invalid request, so use the details.
  const particulars = details
    .flatMap(({ errorDetails, fieldViolations }) => [...errorDetails, ...fieldViolations])
    .map(({ field, message, description }) => [field, message ?? description].filter(Boolean).join(': '));
  const said = reasonFrom(headline, ...particulars);
  // These arrive as a 429 and a 403, but neither waiting nor reconnecting mends them.
  if (details.some(({ metadata }) => metadata?.quota_limit_value === '0')) {
    const message = msg(
      'Google has not approved this install’s project for Business Profile yet, so its quota is zero.',
    );
    return { remedy: 'operator', message };
  }
  if (details.some(({ reason }) => reason === 'SERVICE_DISABLED')) return { said, remedy: 'operator' };
  return diagnoseGrant(status, json) ?? { said };
};

const { call, read } = callerFor('gbp', diagnose);

async function google({ platform, tokens }: Omit<NetworkAuth, 'accountId'>, outgoing: Outgoing): Promise<unknown> {
  return (await call(platform, { ...outgoing, headers: bearer(tokens) })).json;
}

/** Google leaves an empty list out of its reply. */
async function listAll<Entry>(
  auth: Omit<NetworkAuth, 'accountId'>,
  url: string,
  field: string,
  entry: z.ZodType<Entry>,
): Promise<Entry[]> {
  const entries: Entry[] = [];
  let pageToken: string | undefined;
  for (let turn = 0; turn === 0 || (pageToken && turn < MAX_PAGES); turn++) {
    const reply = await google(auth, { url: withQuery(url, { pageToken }) });
    const page = read(z.looseObject({ nextPageToken: z.string().optional() }), reply);
    entries.push(...read(z.array(entry), page[field] ?? []));
    pageToken = page.nextPageToken;
  }
  return entries;
}

async function exchange(platform: Platform, form: Record<string, string>): Promise<Tokens> {
  const { GBP_TOKEN_URL: url, GBP_CLIENT_ID = '', GBP_CLIENT_SECRET = '' } = platform.config.settings;
  const keys = { client_id: GBP_CLIENT_ID, client_secret: GBP_CLIENT_SECRET };
  const { json } = await call(platform, { method: 'POST', url, form: { ...form, ...keys } });
  return tokensIn(platform, read(grant, json));
}

function offer(account: string, found: z.output<typeof location>, tokens: Tokens): OfferedAccount {
  const { addressLines = [], locality, administrativeArea, postalCode } = found.storefrontAddress ?? {};
  const address = [...addressLines, locality, administrativeArea, postalCode].filter(Boolean).join(', ');
  const placeId = found.metadata?.placeId;
  // A business that only visits its customers has no address, and nobody needs directions to it.
  const place = address ? { destination: address, ...(placeId && { destination_place_id: placeId }) } : undefined;
  return { id: `${account}/${found.name}`, name: found.title, detail: address, tokens, place };
}

const postsOf = ({ platform, accountId }: NetworkAuth): string =>
  `${platform.config.settings.GBP_POSTS_URL}/${accountId}/localPosts`;

function receiptFor({ name, searchUrl, state }: z.output<typeof localPost>): Receipt {
  return { id: name, url: searchUrl ?? null, review: REVIEWS[state] };
}

export const gbp: Adapter = {
  needs: { GBP_CLIENT_ID: 'The Google Cloud OAuth client’s ID', GBP_CLIENT_SECRET: 'Its secret' },
  noAccounts: msg('Google listed no locations. Use an account that owns or manages the Business Profile.'),
  checkEvery: DAY,
  limit: 1500,
  lengthOf: (text) => text.length,

  async begin({ config: { settings } }, redirect_uri) {
    const lasting = { access_type: 'offline', prompt: 'consent' };
    return consentRedirect(settings.GBP_AUTH_URL, {
      client_id: settings.GBP_CLIENT_ID,
      redirect_uri,
      scope: SCOPE,
      ...lasting,
    });
  },

  async finish(platform, { code, callbackUrl }) {
    const { GBP_ACCOUNTS_URL, GBP_LOCATIONS_URL } = platform.config.settings;
    const tokens = await exchange(platform, { grant_type: 'authorization_code', code, redirect_uri: callbackUrl });
    const auth = { platform, tokens };
    // By location, since one can be reached through several accounts.
    const offers = new Map<string, OfferedAccount>();
    const accounts = await listAll(auth, `${GBP_ACCOUNTS_URL}/accounts`, 'accounts', z.object({ name: z.string() }));
    for (const { name } of accounts) {
      const url = `${GBP_LOCATIONS_URL}/${name}/locations?readMask=name,title,storefrontAddress,metadata&pageSize=100`;
      for (const found of await listAll(auth, url, 'locations', location)) {
        offers.set(found.name, offer(name, found, tokens));
      }
    }
    return [...offers.values()];
  },

  refresh: (platform, refresh_token) => exchange(platform, { grant_type: 'refresh_token', refresh_token }),

  verify: (auth) => google(auth, { url: `${postsOf(auth)}?pageSize=1` }),

  grants: {
    // Google lists the person's own account first.
    async grantor(auth) {
      const reply = await google(auth, { url: `${auth.platform.config.settings.GBP_ACCOUNTS_URL}/accounts` });
      const named = z.object({ name: z.string() });
      return read(z.object({ accounts: z.tuple([named], named) }), reply).accounts[0].name;
    },
    revoke({ platform, tokens }) {
      const url = new URL('revoke', platform.config.settings.GBP_TOKEN_URL).href;
      return call(platform, { method: 'POST', url, form: { token: tokens.refresh ?? tokens.access } });
    },
  },

  async prepare(auth, { text, language, link, pictures: [image] }) {
    const hasPhoto = image && image.bytes.length >= SMALLEST_PHOTO_BYTES;
    const json = {
      languageCode: language,
      topicType: 'STANDARD',
      summary: text,
      callToAction: link && { actionType: 'LEARN_MORE', url: link.url },
      media: hasPhoto ? [{ mediaFormat: 'PHOTO', sourceUrl: image.url }] : undefined,
    };
    const url = postsOf(auth);
    return { publish: async () => receiptFor(read(localPost, await google(auth, { method: 'POST', url, json }))) };
  },

  async recent(auth) {
    const listed = await listAll(auth, `${postsOf(auth)}?pageSize=100`, 'localPosts', localPost);
    return listed.map((post) => ({
      ...receiptFor(post),
      text: post.summary,
      links: post.callToAction ? [post.callToAction.url] : [],
      createdAt: Date.parse(post.createTime),
    }));
  },

  remove(auth, id) {
    const url = `${auth.platform.config.settings.GBP_POSTS_URL}/${id}`;
    return google(auth, { method: 'DELETE', url }).catch(unlessGone);
  },
};
