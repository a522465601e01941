// Facebook and Instagram share one app, one consent dialog and one host.
import { z } from 'zod';
import { msg } from '../../../../api/messages.ts';
import { NETWORKS } from '../../../../api/networks.ts';
import { toStore } from '../../../platform/languages/stored.ts';
import { type GraphClient, graphClient } from '../../../platform/outbound/facebook-graph.ts';
import { belongsTo, type Outgoing } from '../../../platform/outbound/request.ts';
import type { Platform } from '../../../platform/platform.ts';
import type { Adapter, Grants, NetworkAuth, OfferedAccount, Tokens } from './adapter.ts';
import { type Caller, callerFor, type Diagnose, MAX_PAGES } from './caller.ts';
import { diagnoseFacebook } from './facebook-errors.ts';
import { asFailure, NetworkFailure, quoting, unlessGone } from './failure.ts';
import { consentRedirect, grant } from './oauth2.ts';

const page = z.object({
  id: z.string(),
  name: z.string(),
  access_token: z.string().optional(),
  tasks: z.array(z.string()).optional(),
  instagram_business_account: z.object({ id: z.string(), username: z.string().optional() }).optional(),
});
const pageList = z.object({ data: z.array(page), paging: z.object({ next: z.string().optional() }).optional() });
const permissionList = z.object({ data: z.array(z.object({ permission: z.string(), status: z.string() })) });
const tokenFacts = z.object({
  data: z.object({ user_id: z.string().optional(), scopes: z.array(z.string()).default([]) }),
});

type Page = z.output<typeof page>;
type Holder = Omit<NetworkAuth, 'accountId'>;

interface MetaNetwork {
  network: 'facebook' | 'instagram';
  diagnose: Diagnose;
  /** The permissions that posting needs, and those that are asked for besides. */
  needed: string[];
  wanted?: string[];
  pageFields?: string[];
  /** What can be posted to through a Page. */
  accountOf(page: Page): Omit<OfferedAccount, 'tokens'> | undefined;
}

interface Meta extends Pick<Caller, 'read'> {
  get(holder: Holder, path: string, query?: Record<string, string>): Promise<unknown>;
  /** Resolves to the id of what was made. */
  create(holder: Holder, path: string, body: Pick<Outgoing, 'form' | 'multipart'>): Promise<string>;
  connection: Pick<Adapter, 'needs' | 'begin' | 'finish' | 'verify' | 'grants' | 'remove'>;
}

function clientOf(platform: Platform, { call }: Caller): GraphClient {
  const { FACEBOOK_APP_ID: id = '', FACEBOOK_APP_SECRET: secret = '', ...settings } = platform.config.settings;
  const graphUrl = `${settings.FACEBOOK_API_URL}/${settings.FACEBOOK_API_VERSION}`;
  return graphClient({ id, secret, graphUrl }, (outgoing) => call(platform, outgoing));
}

const app = callerFor('facebook', diagnoseFacebook);

const at = (platform: Platform, path: string, query?: Record<string, string>): string =>
  clientOf(platform, app).url(path, query);

function asApp(platform: Platform, outgoing: Outgoing): Promise<unknown> {
  const { FACEBOOK_APP_ID, FACEBOOK_APP_SECRET } = platform.config.settings;
  return clientOf(platform, app)
    .call(`${FACEBOOK_APP_ID}|${FACEBOOK_APP_SECRET}`, outgoing)
    .catch((error: unknown) => {
      const { remedy, said } = asFailure(error);
      if (remedy !== 'reconnect') throw error;
      // The request used only the app's credentials, so the fault is not a connection's.
      throw new NetworkFailure({
        remedy: 'operator',
        message: quoting(msg('Facebook refuses this install’s app.'), said),
      });
    });
}

async function factsOf({ platform, tokens }: NetworkAuth): Promise<z.output<typeof tokenFacts>['data']> {
  const url = at(platform, 'debug_token', { input_token: tokens.access });
  return app.read(tokenFacts, await asApp(platform, { url })).data;
}

const grants: Grants = {
  async grantor(auth) {
    const { user_id } = await factsOf(auth);
    if (user_id) return user_id;
    throw new NetworkFailure({ remedy: 'reconnect', message: msg('Facebook no longer knows this connection.') });
  },
  revoke: ({ platform }, person) => asApp(platform, { method: 'DELETE', url: at(platform, `${person}/permissions`) }),
};

function problemWith({ access_token, tasks }: Page, isAllGranted: boolean): string | undefined {
  if (!access_token || tasks?.includes('CREATE_CONTENT') === false) {
    return msg('Facebook gave no right to post to this Page. It takes someone who manages its content.');
  }
  return isAllGranted ? undefined : msg('Some of the permissions that posting needs were declined.');
}

export function metaFor({ network, diagnose, needed, wanted = [], pageFields = [], accountOf }: MetaNetwork): Meta {
  const caller = callerFor(network, diagnose);
  const { read } = caller;
  const graph = ({ platform, tokens }: Holder, outgoing: Outgoing): Promise<unknown> =>
    clientOf(platform, caller).call(tokens.access, outgoing);
  const get: Meta['get'] = (holder, path, query) => graph(holder, { url: at(holder.platform, path, query) });

  async function exchange(platform: Platform, query: Record<string, string>): Promise<Tokens> {
    return { access: read(grant, await clientOf(platform, caller).exchange(query)).access_token };
  }

  async function pagesOf(holder: Holder): Promise<Page[]> {
    const pages: Page[] = [];
    const fields = ['id', 'name', 'access_token', 'tasks', ...pageFields].join();
    let url: string | undefined = at(holder.platform, 'me/accounts', { fields, limit: '100' });
    for (let turn = 0; url && belongsTo(url, at(holder.platform, '')) && turn < MAX_PAGES; turn++) {
      const { data, paging }: z.output<typeof pageList> = read(pageList, await graph(holder, { url }));
      pages.push(...data);
      url = paging?.next;
    }
    return pages;
  }

  /** A token that has lost the permission to post can still read its account. */
  async function verify(auth: NetworkAuth): Promise<void> {
    await get(auth, auth.accountId, { fields: 'id' });
    const { scopes } = await factsOf(auth);
    const missing = needed.filter((permission) => !scopes.includes(permission));
    if (missing.length === 0) return;
    const message = toStore(msg('{network} no longer grants {list}.'), {
      network: NETWORKS[network].label,
      list: missing.join(' and '),
    });
    throw new NetworkFailure({ remedy: 'reconnect', message });
  }

  const connection: Meta['connection'] = {
    needs: {
      FACEBOOK_APP_ID:
        'The Meta app’s ID. Switch the app to Live: in Development mode, the public sees none of its posts',
      FACEBOOK_APP_SECRET: 'Its secret',
    },

    async begin({ config: { settings } }, redirect_uri) {
      // Pages that a business portfolio owns are listed only with `business_management`.
      const scope = [...needed, ...wanted, 'business_management'].join();
      const dialog = `${settings.FACEBOOK_URL}/${settings.FACEBOOK_API_VERSION}/dialog/oauth`;
      const client_id = settings.FACEBOOK_APP_ID;
      return consentRedirect(dialog, { client_id, redirect_uri, scope, auth_type: 'rerequest' });
    },

    async finish(platform, { code, callbackUrl }) {
      const short = await exchange(platform, { code, redirect_uri: callbackUrl });
      // Page tokens that are fetched with a long-lived token do not run out.
      const tokens = await exchange(platform, { grant_type: 'fb_exchange_token', fb_exchange_token: short.access });
      const { data } = read(permissionList, await get({ platform, tokens }, 'me/permissions'));
      const granted = data.filter(({ status }) => status === 'granted').map(({ permission }) => permission);
      const isAllGranted = needed.every((permission) => granted.includes(permission));
      return (await pagesOf({ platform, tokens })).flatMap((listed) => {
        const account = accountOf(listed);
        const access = listed.access_token ?? '';
        return account ? { ...account, tokens: { access }, problem: problemWith(listed, isAllGranted) } : [];
      });
    },

    verify,
    grants,

    /** "Deleted" and "not allowed" are one error. A post counts as deleted if a working connection cannot read it either. */
    async remove(auth, id) {
      try {
        await graph(auth, { method: 'DELETE', url: at(auth.platform, id) });
      } catch (error) {
        unlessGone(error);
        await verify(auth);
        const isStillThere = await get(auth, id).then(() => true, unlessGone);
        if (isStillThere) throw error;
      }
    },
  };

  async function create(holder: Holder, path: string, body: Pick<Outgoing, 'form' | 'multipart'>): Promise<string> {
    const reply = await graph(holder, { method: 'POST', url: at(holder.platform, path), ...body });
    return read(z.object({ id: z.string() }), reply).id;
  }

  return { get, create, read, connection };
}
