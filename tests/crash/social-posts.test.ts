import { expect, test, vi } from 'vitest';
import { MINUTE } from '../../src/server/platform/clock.ts';
import { fakes, resetFakes } from '../fakes/networks/index.ts';
import { pictureFile } from '../support/inputs/pictures.ts';
import { queryOnce, signIn, startNode } from '../support/processes/nodes.ts';
import { newInstall } from '../support/server.ts';
import { SETTINGS } from './rounds.ts';
import { connect } from './workload.ts';

test('posts of their own and repeats outlive kill -9, and none reaches an account twice', {
  timeout: 3 * MINUTE,
}, async () => {
  resetFakes();
  // Instagram fetches its pictures, so they must be at the node's own address.
  const { STREAM_URL: _, ...settings } = SETTINGS;
  const install = { ...(await newInstall()), ...settings };
  const query = (text) => queryOnce(install.DATABASE_URL, text);
  const node = await startNode(install);
  const owner = await signIn(node);
  const company_name = 'Mill Bakery';
  const params = { company_name };
  await owner.call('POST onboarding_form/create', { body: params });
  for (const network of ['facebook', 'instagram', 'gbp']) await connect(owner, company_name, network);
  fakes.gbp.accounts.push({ id: '102', name: 'Quay' });
  await connect(owner, company_name, 'gbp', { add: true });
  await owner.call('POST client_socials/choose', {
    body: { ...params, network: 'gbp', account_id: 'accounts/3/locations/102' },
  });
  const { items: accounts } = await owner.call('GET social_posts/accounts', { params });
  const picture = await owner.call('POST social_posts/pictures', { params, form: { image_file: await pictureFile() } });
  const { id: article_id } = await owner.call('POST articles/create', {
    body: { ...params, title: 'Rye', content: '<p>Rye</p>' },
  });
  await owner.call('PATCH articles/{article_id}/publish_to_stream', { params: { article_id } });

  async function schedule(fields, scheduled_at) {
    const { id, version } = await owner.call('POST social_posts/', { body: { ...params, ...fields } });
    return () =>
      owner.call('POST social_posts/{social_post_id}/schedule', {
        params: { social_post_id: id },
        body: { version, scheduled_at },
      });
  }
  const photo = { pictures: [{ id: picture.id }], accounts };
  const linked = { item_id: article_id, accounts: accounts.filter(({ network }) => network !== 'instagram') };
  const soon = new Date(Date.now() + 30 * MINUTE).toISOString();
  await (await schedule({ ...photo, text: 'Timed' }, soon))();
  await (await schedule({ ...linked, text: 'Again' }, soon))();
  const postNow = await schedule({ ...photo, text: 'Now' }, null);

  /** Ends the node while the network holds its request, which it then keeps or loses. */
  const killDuringPost = (network, fault) =>
    new Promise((resolve) => {
      fakes[network].options.onPost = async () => {
        delete fakes[network].options.onPost;
        resolve(await node.stop('SIGKILL'));
        return fault;
      };
    });
  /** The minute's jobs run at once after a start, as they do after downtime. */
  async function startLater() {
    await query(`update posts set due_at = due_at - interval '30 minutes'`);
    await query(
      `update job_schedule set enqueued_for = 'epoch' where name in ('social.process-posts', 'social.release-composed')`,
    );
    await node.start();
  }

  await Promise.all([killDuringPost('instagram', 'drop'), postNow().catch(() => {})]);
  await query(`update composed_posts set scheduled_at = now() where status = 'scheduled'`);
  const killed = killDuringPost('gbp', 'lose');
  await startLater().catch(() => {});
  await killed;

  const count = async (condition) => (await query(`select from posts where ${condition}`)).length;
  for (const _ of ['finds what was interrupted', 'looks it up, or sends it']) {
    await startLater();
    await vi.waitUntil(
      async () => (await count('true')) === 11 && (await count(`status = 'sending' or due_at <= now()`)) === 0,
      MINUTE,
    );
    await postNow();
    await node.stop('SIGTERM');
  }

  const rows = await query(
    'select text, network, account_id, posts.status from posts join composed_posts c on c.id = composed_id',
  );
  for (const { text, network, account_id, status } of rows) {
    const copies = fakes[network].posts.filter(
      (post) => post.text === text && (network !== 'gbp' || post.id.startsWith(account_id)),
    );
    expect(`${status}, ${copies.length}`, `“${text}” on ${network}`).toMatch(/^(posted, 1|unknown, 0)$/);
  }
  // Requests are counted too, since one that was lost leaves no copy.
  expect(fakes.gbp.postRequests().length).toBeLessThanOrEqual(6);
  expect(rows).toContainEqual(expect.objectContaining({ network: 'gbp', status: 'unknown' }));
  expect(rows).toContainEqual(expect.objectContaining({ network: 'instagram', text: 'Now', status: 'posted' }));
});
