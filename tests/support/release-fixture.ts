// A release's backup, kept beside what its API answered and what people outside hold of it: keys, codes and links.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { MINUTE } from '../../src/server/platform/clock.ts';
import { clock } from './clock.ts';
import { backUpNow, download, serve } from './processes/backups.ts';
import { newInstall } from './server.ts';
import { nextMail } from './services/mail.ts';
import { ownerOf } from './tenants/callers.ts';
import { newKey, newWebhook } from './tenants/integrations.ts';
import { linksOf, tenantWithReaders } from './tenants/newsletters.ts';
import { turnOnTwoFactor } from './tenants/two-factor.ts';

export const FIXTURE_KEY = 'the key of a fictional install, made for tests';

const OF_SAMPLE = 'company_name=Harbor+Dental';
const LISTS = [
  ...['leads/', 'enquiries/', 'forms/', 'calls_to_action/', 'attendees/', 'offer_claims/', 'results/', 'authors/'],
  ...['newsletter/', 'newsletter/subscribers', 'newsletter/settings', 'sequences/', 'tags/', 'social_posts/'],
  'stream_plugin/streamed-articles',
];

/** Without the port, which is another on each start, and without the links that are signed anew for each reply. */
export async function replyAt(server: { url: string }, staff, address: string) {
  const headers = { authorization: `Bearer ${await staff.token()}` };
  const response = await fetch(`${server.url}/api/v1/${address}`, { headers });
  if (!response.ok) throw new Error(`${address} answered ${response.status}.`);
  const text = (await response.text()).replaceAll(server.url, '');
  return JSON.parse(text, (name, value) => (name === 'download_link' ? undefined : value));
}

async function repliesOf(server) {
  const [owner, replies] = [await ownerOf(server), {}];
  const record = async (address: string) => (replies[address] = await replyAt(server, owner, address));
  for (const path of ['settings/', 'onboarding_form/']) await record(`${path}Harbor%20Dental`);
  for (const list of LISTS) await record(`${list}?${OF_SAMPLE}`);
  for (const { type, id } of (await record(`articles/?${OF_SAMPLE}&page_size=100`)).items) {
    for (const part of [`${type}/${id}/content`, `items/${id}/revisions`, `items/${id}/threads`]) await record(part);
  }
  return replies;
}

/** The sample has most kinds of record. A second company adds those that rest on the secret key. */
export async function makeReleaseFixture(folder: string) {
  // Fails if it is there already, so that a released one is never remade.
  mkdirSync(folder);
  const server = await serve({ ...(await newInstall()), SAMPLE_DATA: 'true', SECRET_KEY: FIXTURE_KEY });
  const tenant = await tenantWithReaders(1, { server, name: 'Fictional Bakery' });
  const newsletter = await tenant.draft();
  await tenant.send(newsletter);
  await tenant.reaches(newsletter, { status: 'sent' });
  const links = linksOf(await nextMail(tenant.readers[0])).map((link) => link.replace(server.url, ''));
  const { key } = await newKey(tenant, ['content:read']);
  const { id, secret } = await newWebhook(tenant, ['post.failed']);
  const { secret: codeSecret } = await turnOnTwoFactor(tenant.admin);
  clock.advance(MINUTE);

  const expected = {
    madeAt: clock.now(),
    admin: { email: tenant.admin.user.email, codeSecret },
    apiKey: key,
    webhook: { id, secret },
    mailed: { click: links[0], unsubscribe: links.at(-1) },
    replies: await repliesOf(server),
  };
  const owner = await ownerOf(server);
  writeFileSync(join(folder, 'backup.zip'), await download(owner, (await backUpNow(owner)).items[0]));
  writeFileSync(join(folder, 'expected.json'), `${JSON.stringify(expected, null, 2)}\n`);
  await server.close();
}
