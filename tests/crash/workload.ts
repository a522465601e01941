import { setTimeout as sleep } from 'node:timers/promises';
import { NETWORKS } from '../../src/api/networks.ts';
import { newId } from '../../src/server/platform/ids.ts';
import { pictureFile } from '../support/inputs/pictures.ts';
import { companyWithNewsletter, signIn } from '../support/processes/nodes.ts';
import { caller } from '../support/tenants/callers.ts';

const READERS = 30;
const RELEASES = 4;

/** What the install has acknowledged, and so must never lose. */
export const newLedger = () => ({ articles: [], pictures: [], invited: [], newsletters: [], releases: [] });

/** One word, so that it can be found in a network's request whatever the encoding. */
const newTitle = () => `T${newId()}`;
const newAddress = (kind) => `${kind}-${newId()}@example.com`;

export async function connect(owner, company_name, network, purpose = {}) {
  const params = { company_name, redirect_url: '/admin/settings/connections', ...purpose };
  const { auth_url } = await owner.call(`GET settings/auth/${network}`, { params });
  const [, allow] = /<a href="([^"]+)">Allow/.exec(await (await fetch(auth_url)).text());
  const answer = Object.fromEntries(new URL(allow).searchParams);
  await owner.call(`GET client_socials/auth/${network}_callback`, { params: answer });
}

/** Pins an item for `at`, or as soon as may be. A busy machine needs more notice. */
async function pin(who, item, { at, ...more } = {}, notice = 200) {
  const body = { pinned_at: new Date(at ?? Date.now() + notice).toISOString(), ...more };
  await who.call('PATCH items/{item_id}/schedule', { params: { item_id: item.id }, body }).catch((error) => {
    if (!error.message.includes('still to come')) throw error;
    return pin(who, item, more, notice * 2);
  });
}

/** Sets a company up, and resolves to the way to put it to work on all nodes at once. */
export async function prepareWork(nodes, ledger, networks: string[]) {
  const owner = await signIn(nodes[0]);
  const company_name = `Company ${newId()}`;
  const readers = Array.from({ length: READERS }, () => newAddress('reader'));
  const { companyId, newsletter_id } = await companyWithNewsletter(owner, company_name, readers);
  const limits = Object.fromEntries(networks.map((network) => [NETWORKS[network].limitSetting, RELEASES]));
  const configure = (body) =>
    owner.call('PATCH articles/streaming_settings/{company_name}', { params: { company_name }, body });
  // Only pins are released.
  await configure({ ...limits, stream_limit: 0 });
  for (const network of networks) await connect(owner, company_name, network);
  const image_file = await pictureFile({ width: 64, height: 36 });

  async function write(who) {
    const article = { title: newTitle(), content: `<p>${newId()}</p>` };
    const { id } = await who.call('POST articles/create', { body: { company_name, ...article } });
    ledger.articles.push({ id, ...article });
    return { id, title: article.title };
  }

  const [heldBack, ...queued] = await Promise.all(Array.from({ length: RELEASES + 1 }, () => write(owner)));
  const items = [{ type: 'articles', ids: [heldBack, ...queued].map(({ id }) => id) }];
  await owner.call('POST articles/batch', { body: { company_name, action: 'queue', items } });
  ledger.releases.push(...queued.map((item) => ({ ...item, networks })));

  async function illustrate(who) {
    const params = { article_id: (await write(who)).id };
    const { image_url } = await who.call('PATCH articles/{article_id}/upload-image', { params, form: { image_file } });
    ledger.pictures.push(new URL(image_url).pathname);
    await sleep(200);
  }

  async function invite(who) {
    const email = newAddress('client');
    await who.call('POST settings/clients/add', { body: { company_name, email } });
    ledger.invited.push(email);
    await sleep(200);
  }

  /** A pin wakes the releaser, which would otherwise come by only once a minute. This item itself is held back. */
  async function wakeReleaser(who) {
    await pin(who, heldBack, { held: true });
    await sleep(300);
  }

  async function start() {
    await owner.call('POST newsletter/{newsletter_id}/send', { params: { newsletter_id } });
    ledger.newsletters.push({ id: newsletter_id, readers });
    // For one instant, so that they go in one transaction.
    const at = Date.now() + 1000;
    await Promise.all(queued.map((item) => pin(owner, item, { at })));

    let isOver = false;
    const open = new Map(nodes.map((node) => [node, 0]));
    const faults = [];
    async function repeat(node, step) {
      const { call } = caller(node, owner.token);
      const counted = (...input) => {
        open.set(node, open.get(node) + 1);
        return call(...input).finally(() => open.set(node, open.get(node) - 1));
      };
      while (!isOver) {
        await step({ call: counted }).catch((error) => {
          // A dead node and a 503 are fair answers to a crash. Nothing else is.
          if (/answered (?!503)/.test(error.message)) faults.push(error.message);
          return sleep(100);
        });
      }
    }
    const loops = nodes.flatMap((node) => [write, illustrate, invite, wakeReleaser].map((step) => repeat(node, step)));

    return {
      openRequestsAt: (node) => open.get(node),
      async end() {
        isOver = true;
        await Promise.all(loops);
        return faults;
      },
    };
  }

  return { companyId, start };
}
