import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Webhook } from 'standardwebhooks';
import { expect, inject, test } from 'vitest';
import { installPath } from '../../src/server/platform/install-path.ts';
import { clock } from '../support/clock.ts';
import { bytesAt, serve, signIn, tributary } from '../support/processes/backups.ts';
import { FIXTURE_KEY, makeReleaseFixture, replyAt } from '../support/release-fixture.ts';
import { scratchFolder } from '../support/run/scratch.ts';
import { newInstall, OWNER, PASSWORD } from '../support/server.ts';
import { nextMail } from '../support/services/mail.ts';
import { caller } from '../support/tenants/callers.ts';
import { allowLoopback } from '../support/tenants/homes.ts';
import { newReceiver } from '../support/tenants/integrations.ts';
import { openLink } from '../support/tenants/newsletters.ts';
import { codeOf } from '../support/tenants/two-factor.ts';
import { visitorWith } from '../support/tenants/visitors.ts';

// Never remake this file: it stands for the backups that people already have. tests/fixtures/README.md lists its contents.
const FIXTURE = installPath('tests/fixtures/backup-format-1.zip');
const password = 'a fictional password';

test('a backup of format 1 restores and serves', async () => {
  // The embedded default is given no key, and so must take the one in the backup.
  const engine = inject('postgresUrl') ? { SECRET_KEY: FIXTURE_KEY } : { DATA_DIR: scratchFolder() };
  const install = { ...(await newInstall()), ...engine };
  expect(await tributary(['restore', FIXTURE], install)).toMatchObject({ code: 0, stderr: '' });
  const server = await serve(install);
  const params = { company_name: 'Fictional Bakery' };

  const { items } = await caller(server).call('GET stream_plugin/streamed-articles', {
    params: { ...params, search: 'sourdough' },
  });
  expect(items).toMatchObject([{ title: 'Sourdough at home', image: { width: 320, height: 180 } }]);
  expect((await bytesAt(items[0].image.url)).toString('latin1', 8, 12)).toBe('WEBP');
  // Posts are tied to this date: were it lost, every item would count as newly published.
  const undated = await server.platform.query('select id from items where live_since is distinct from published_on');
  expect(undated.rows).toEqual([]);

  const owner = await signIn(server, { email: 'owner@fictional.example', password });
  expect((await owner.call('GET newsletter/subscribers', { params })).items).toMatchObject([
    { email: 'reader@fictional.example', status: 'subscribed' },
  ]);
  expect((await owner.call('GET newsletter/', { params })).items).toMatchObject([{ subject: 'From the oven' }]);
  expect((await owner.call('GET attendees/', { params })).items).toMatchObject([
    { title: 'Open oven day', going: 1 },
    { going: 0 },
  ]);

  const stream = { server, ...params };
  const body = { email: 'visitor@fictional.example', password };
  const visitor = visitorWith(stream, await visitorWith(stream).call('POST stream_plugin/login', { body }));
  const only = async (type) =>
    (await visitor.call('GET stream_plugin/streamed-articles', { params: { content_type: type } })).items[0];
  expect(await only('webinars')).toMatchObject({ title: 'Shaping, live' });
  const aboutGuide = { params: { guide_id: (await only('specialty_guides')).id } };
  expect((await visitor.call('GET stream_plugin/{guide_id}/guide-content', aboutGuide)).pages).toMatchObject([
    { title: 'Flour', sub_pages: [{ content: '<p>Keep it dry.</p>' }] },
  ]);
  const aboutReport = { params: { report_id: (await only('reports')).id } };
  const { download_link } = await visitor.call('GET stream_plugin/{report_id}/validate-download', aboutReport);
  expect(String(await bytesAt(download_link))).toContain('A fictional report');

  // It was waiting, encrypted, with a job to send it.
  expect((await nextMail('waiting@fictional.example')).subject).toBe('Sealed before the backup');
});

const folderOf = (release: string): string => installPath(`tests/fixtures/${release}`);
const releases = readdirSync(folderOf('')).filter((name) => name.startsWith('release-'));

if (process.env.NEW_FIXTURE) {
  const release = `release-${process.env.NEW_FIXTURE}`;
  test(`${release} is made`, () => makeReleaseFixture(folderOf(release)));
  releases.push(release);
}

test.each(releases)('the backup of %s answers as it did, and its keys, codes and links work', async (release) => {
  const expected = JSON.parse(readFileSync(join(folderOf(release), 'expected.json'), 'utf8'));
  clock.set(expected.madeAt);
  const install = { ...(await newInstall()), DATA_DIR: scratchFolder(), SECRET_KEY: FIXTURE_KEY };
  expect(await tributary(['restore', join(folderOf(release), 'backup.zip')], install)).toMatchObject({ code: 0 });
  const server = await serve(install);

  const owner = await signIn(server, OWNER);
  for (const [address, reply] of Object.entries(expected.replies)) {
    expect(await replyAt(server, owner, address), address).toMatchObject(reply);
  }
  for (const path of new Set(JSON.stringify(expected.replies).match(/\/files\/[\w/.-]+/g))) {
    expect((await bytesAt(server.url + path)).length).toBeGreaterThan(0);
  }

  const { email, codeSecret } = expected.admin;
  const admin = await signIn(server, { email, password: PASSWORD, code: codeOf(codeSecret) });
  const program = caller(server, async () => expected.apiKey);
  const params = { company_name: 'Fictional Bakery', webhook_id: expected.webhook.id };
  expect((await program.call('GET articles/', { params })).items).toMatchObject([{ title: 'Spring <news>' }]);

  allowLoopback(server);
  const receiver = await newReceiver();
  await admin.call('PATCH webhooks/{webhook_id}', { params, body: { url: receiver.url } });
  await admin.call('POST webhooks/{webhook_id}/test', { params, body: { event: 'post.failed' } });
  await receiver.gets(1);
  // The library would refuse to verify it, since it is dated when the fixture was made.
  const [{ headers, body: sent }] = receiver.requests;
  const signedAt = new Date(headers['webhook-timestamp'] * 1000);
  const signature = new Webhook(expected.webhook.secret).sign(headers['webhook-id'], signedAt, sent);
  expect(headers['webhook-signature']).toBe(signature);

  expect((await openLink(server.url + expected.mailed.click)).headers.get('location')).toContain('/spring-news');
  const body = new URLSearchParams('List-Unsubscribe=One-Click');
  await fetch(server.url + expected.mailed.unsubscribe, { method: 'POST', body });
  expect((await admin.call('GET newsletter/subscribers', { params })).items).toMatchObject([
    { status: 'unsubscribed' },
  ]);
});
