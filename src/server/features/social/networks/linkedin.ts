import { z } from 'zod';
import { msg } from '../../../../api/messages.ts';
import { DAY } from '../../../platform/clock.ts';
import type { Platform } from '../../../platform/platform.ts';
import type { Adapter, Message, NetworkAuth, OfferedAccount, Receipt, Tokens } from './adapter.ts';
import { MAX_PAGES } from './caller.ts';
import { asFailure, NetworkFailure, unlessGone } from './failure.ts';
import { call, read, rest } from './linkedin-api.ts';
import { uploadImage } from './linkedin-image.ts';
import { consentRedirect, grant, tokensIn } from './oauth2.ts';
import { cut } from './texts.ts';

const SCOPE = 'w_organization_social r_organization_social rw_organization_admin';
const POSTING_ROLES = ['ADMINISTRATOR', 'CONTENT_ADMINISTRATOR'];
const PAGE_SIZE = 100;

const roleList = z.object({
  elements: z.array(
    z.object({ role: z.string(), organization: z.string().optional(), organizationTarget: z.string().optional() }),
  ),
  paging: z.object({ total: z.number().optional() }).optional(),
});
const postList = z.object({
  elements: z.array(
    z.object({
      id: z.string(),
      commentary: z.string().default(''),
      createdAt: z.number(),
      content: z.object({ article: z.object({ source: z.string() }).optional() }).optional(),
    }),
  ),
});

/** LinkedIn reads these characters as markup, and silently drops the text after a stray one. Hashtags stay. */
function escapeCommentary(text: string): string {
  return text.replace(/[\\|{}@[\]()<>*_~]|(?<=\S)#|#(?!\p{L})/gu, '\\$&');
}

function unescapeCommentary(commentary: string): string {
  return commentary.replace(/\{hashtag\|\\?#\|([^}]*)\}/g, '#$1').replace(/\\(.)/g, '$1');
}

async function exchange(platform: Platform, form: Record<string, string>): Promise<Tokens> {
  const { LINKEDIN_URL, LINKEDIN_CLIENT_ID = '', LINKEDIN_CLIENT_SECRET = '' } = platform.config.settings;
  const { json } = await call(platform, {
    method: 'POST',
    url: `${LINKEDIN_URL}/oauth/v2/accessToken`,
    form: { ...form, client_id: LINKEDIN_CLIENT_ID, client_secret: LINKEDIN_CLIENT_SECRET },
  });
  return tokensIn(platform, read(grant, json));
}

/** The URNs of the organisations that the member may post for. */
async function organisationsOf(platform: Platform, tokens: Tokens): Promise<string[]> {
  const roles: z.output<typeof roleList>['elements'] = [];
  for (let turn = 0; turn < MAX_PAGES; turn++) {
    const path = `organizationAcls?q=roleAssignee&state=APPROVED&start=${roles.length}&count=${PAGE_SIZE}`;
    const { elements, paging } = read(roleList, (await rest({ platform, tokens }, path)).json);
    roles.push(...elements);
    if (elements.length === 0 || roles.length >= (paging?.total ?? Infinity)) break;
  }
  const posting = roles.filter(({ role }) => POSTING_ROLES.includes(role));
  return [...new Set(posting.flatMap((role) => role.organization ?? role.organizationTarget ?? []))];
}

async function offer(platform: Platform, tokens: Tokens, id: string): Promise<OfferedAccount> {
  const number = id.split(':').at(-1);
  const detail = `Organisation ${number}`;
  // Not every role may read the name, which is no reason to hide the organisation.
  const answer = await rest({ platform, tokens }, `organizations/${number}`).catch(asFailure);
  const named = z.object({ json: z.object({ localizedName: z.string() }) }).safeParse(answer).data;
  return { id, name: named?.json.localizedName ?? detail, detail, tokens };
}

function receiptFor({ config }: Platform, id: string): Receipt {
  return { id, url: `${config.settings.LINKEDIN_URL}/feed/update/${id}/` };
}

async function contentOf(auth: NetworkAuth, { link, pictures }: Message): Promise<object | undefined> {
  const images = await Promise.all(
    pictures.map(async ({ bytes, alt }) => ({ id: await uploadImage(auth, bytes), altText: alt || undefined })),
  );
  if (!link) return images.length > 1 ? { multiImage: { images } } : images[0] && { media: images[0] };
  // LinkedIn never reads the linked page, so the card is sent with the post.
  const card = { title: cut(link.title, 399), description: cut(link.description, 4085), thumbnail: images[0]?.id };
  return { article: { source: link.url, ...card } };
}

export const linkedin: Adapter = {
  needs: { LINKEDIN_CLIENT_ID: 'The LinkedIn app’s client ID', LINKEDIN_CLIENT_SECRET: 'Its client secret' },
  noAccounts: msg('LinkedIn listed no organisations. Use an account that is an admin or content admin of the page.'),
  checkEvery: DAY,
  limit: 3000,
  // LinkedIn does not document whether escapes count towards the limit, so assume that they do.
  lengthOf: (text) => escapeCommentary(text).length,

  async begin({ config: { settings } }, redirect_uri) {
    const query = { client_id: settings.LINKEDIN_CLIENT_ID, redirect_uri, scope: SCOPE };
    return consentRedirect(`${settings.LINKEDIN_URL}/oauth/v2/authorization`, query);
  },

  async finish(platform, { code, callbackUrl }) {
    const tokens = await exchange(platform, { grant_type: 'authorization_code', code, redirect_uri: callbackUrl });
    return Promise.all((await organisationsOf(platform, tokens)).map((id) => offer(platform, tokens, id)));
  },

  refresh: (platform, refresh_token) => exchange(platform, { grant_type: 'refresh_token', refresh_token }),

  async verify({ platform, tokens, accountId }) {
    if ((await organisationsOf(platform, tokens)).includes(accountId)) return;
    const message = msg('The member who connected may no longer post for this organisation.');
    throw new NetworkFailure({ remedy: 'reconnect', message });
  },

  async prepare(auth, message) {
    const json = {
      author: auth.accountId,
      commentary: escapeCommentary(message.text),
      visibility: 'PUBLIC',
      lifecycleState: 'PUBLISHED',
      distribution: { feedDistribution: 'MAIN_FEED', targetEntities: [], thirdPartyDistributionChannels: [] },
      content: await contentOf(auth, message),
    };
    return {
      async publish() {
        const { headers } = await rest(auth, 'posts', { method: 'POST', json });
        return receiptFor(auth.platform, read(z.string(), headers.get('x-restli-id')));
      },
    };
  },

  async recent(auth) {
    const path = `posts?q=author&author=${encodeURIComponent(auth.accountId)}&sortBy=LAST_MODIFIED&count=${PAGE_SIZE}`;
    return read(postList, (await rest(auth, path)).json).elements.map(({ id, commentary, createdAt, content }) => ({
      ...receiptFor(auth.platform, id),
      text: unescapeCommentary(commentary),
      links: content?.article ? [content.article.source] : [],
      createdAt,
    }));
  },

  remove(auth, id) {
    const outgoing = { method: 'DELETE', headers: { 'x-restli-method': 'DELETE' } } as const;
    return rest(auth, `posts/${encodeURIComponent(id)}`, outgoing).catch(unlessGone);
  },

  idIn: (url) => /urn:li:(share|ugcPost):\d+/.exec(url.replace(/%3A/gi, ':'))?.[0],
};
