import { expect, onTestFinished } from 'vitest';
import { processPosts } from '../../../src/server/features/social/posts/poster.ts';
import { MINUTE } from '../../../src/server/platform/clock.ts';
import { fakeNetworkSettings, resetFakes } from '../../fakes/networks/index.ts';
import { localOrigins } from '../../fakes/networks/pictures.ts';
import { clock } from '../clock.ts';
import { pictureFile } from '../inputs/pictures.ts';
import { sharedServer, startTestServer, type TestServer } from '../server.ts';
import { newTenant } from './callers.ts';

let shared: Promise<TestServer> | undefined;

/** Nothing fetches the stream's address. It is a public-looking one because X counts only those as links. */
function socialServer() {
  shared ??= startTestServer({ ...fakeNetworkSettings, STREAM_URL: 'https://content.example.com' });
  return shared;
}

/** Lends the shared server the apps' keys for one test. The fakes' addresses stay, for any job that outlives it. */
export async function sharedServerWithNetworks() {
  const server = await sharedServer();
  const { settings } = server.platform.config;
  Object.assign(settings, fakeNetworkSettings);
  onTestFinished(() => {
    for (const name of Object.keys(fakeNetworkSettings)) if (!name.endsWith('_URL')) settings[name] = undefined;
  });
  return server;
}

/** A tenant of a server that posts to the fake networks, connected to those named. */
export async function socialTenant(connected: string[] = [], details = {}) {
  resetFakes();
  const server = details.server ?? (await socialServer());
  const tenant = await newTenant({ ...details, server });
  const { admin, company, company_name, platform } = tenant;
  localOrigins.set(platform.config.streamUrl, server.url);
  const paramsOf = ({ type, id }) => ({ params: { content_type: type, doc_id: id } });

  /** Starts connecting, presses Allow, and resolves to the query that the network returns with. */
  async function consent(network: string, who = admin, purpose = {}) {
    const params = { company_name, redirect_url: '/admin/settings/connections', ...purpose };
    const { auth_url } = await who.call(`GET settings/auth/${network}`, { params });
    const [, allow] = /<a href="([^"]+)">Allow/.exec(await (await fetch(auth_url)).text());
    return Object.fromEntries(new URL(allow).searchParams);
  }

  async function connect(network: string, who = admin) {
    return who.call(`GET client_socials/auth/${network}_callback`, { params: await consent(network, who) });
  }

  async function postsOf({ id }) {
    const { items } = await admin.call('GET client_socials/posts', { params: { company_name, item_ids: id } });
    return Object.fromEntries(items.map((post) => [post.network, post]));
  }

  for (const network of connected) expect(await connect(network)).toMatchObject({ status: 'connected' });

  return {
    ...tenant,
    consent,
    connect,
    postsOf,
    check: (who = admin) => who.call('GET client_socials/check', { params: { company_name } }),
    publish: (fields = {}) => tenant.addItem({ action: 'publish_to_stream', ...fields }),
    async illustrate({ article_id }) {
      const input = { params: { article_id }, form: { image_file: await pictureFile() } };
      await admin.call('PATCH articles/{article_id}/upload-image', input);
    },
    /** These three resolve to the post, or to the refusal. */
    post: async (network, item) =>
      (await admin.send(`POST articles/{content_type}/{doc_id}/post-to-${network}`, paramsOf(item))).body,
    unpost: async (network, item) =>
      (await admin.send(`DELETE articles/{content_type}/{doc_id}/unpost-from-${network}`, paramsOf(item))).body,
    settle: async (network, { id }, finding) =>
      (
        await admin.send('POST items/{item_id}/sharing/settle', {
          params: { item_id: id },
          body: { network, ...finding },
        })
      ).body,

    /** Lets each span of minutes pass, and runs the worker after it. */
    async wait(...spans: number[]) {
      for (const minutes of spans) {
        clock.advance(minutes * MINUTE);
        await processPosts(platform, { companyId: company.id });
      }
    },
    news: async (who = admin) => (await who.call('GET notifications/')).items.map(({ text }) => text),
    concerns: async () => (await admin.call('GET overview/')).items[0].attention.map(({ code }) => code),
  };
}
