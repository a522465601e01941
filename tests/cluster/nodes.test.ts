import { expect, test } from 'vitest';
import { SECOND } from '../../src/server/platform/clock.ts';
import { newId } from '../../src/server/platform/ids.ts';
import { readSettings } from '../../src/server/platform/settings/settings.ts';
import { pictureFile } from '../support/inputs/pictures.ts';
import { companyWithNewsletter, queryOnce, signIn, startNode } from '../support/processes/nodes.ts';
import { runProgram } from '../support/processes/program.ts';
import { scratchFolder } from '../support/run/scratch.ts';
import { newInstall, OWNER } from '../support/server.ts';
import { mailsTo, nextMail } from '../support/services/mail.ts';
import { newBucket } from '../support/services/s3.ts';
import { caller } from '../support/tenants/callers.ts';
import { newAddress } from '../support/tenants/visitors.ts';

const RATE = 10;

/** How many of `times` calls, made to each node in turn, got through before the first 429. */
async function allowed(nodes, times, key, body) {
  const statuses = [];
  for (let turn = 0; turn < times; turn++) statuses.push((await caller(nodes[turn % 2]).send(key, { body })).status);
  return statuses.indexOf(429);
}

test('two web nodes and two workers, with nothing in common but PostgreSQL and S3, are one install', async () => {
  const install = {
    ...(await newInstall()),
    ...(await newBucket()),
    PUBLIC_URL: 'https://agency.example',
    TRUST_PROXY: '127.0.0.1',
    RATE_LIMITS: 'on',
    NEWSLETTER_RATE: String(RATE),
  };
  const query = (text) => queryOnce(install.DATABASE_URL, text);
  const startTwo = (NODE_ROLE) =>
    Promise.all([1, 2].map(() => startNode({ ...install, NODE_ROLE, DATA_DIR: scratchFolder() })));

  // Starting together on an empty database, they migrate once and make one owner.
  const web = await startTwo('web');
  expect(await query('select hash from drizzle.__drizzle_migrations group by hash having count(*) > 1')).toEqual([]);
  expect(await query('select email from users, partners')).toEqual([{ email: OWNER.email }]);
  expect(web.filter(({ program }) => program.printed.stdout.includes(OWNER.email))).toHaveLength(1);

  // A sign-in and an upload made on one are good on the other.
  const first = await signIn(web[0]);
  const owners = [first, caller(web[1], first.token)];
  const lists = [1, 2].map(() => Array.from({ length: 12 }, newAddress));
  const companies = await Promise.all(owners.map((owner, n) => companyWithNewsletter(owner, `Shop ${n}`, lists[n])));
  const upload = { params: { article_id: companies[0].article_id }, form: { image_file: await pictureFile() } };
  const { image_url } = await first.call('PATCH articles/{article_id}/upload-image', upload);
  expect(await web[1].status(new URL(image_url).pathname)).toBe(200);

  // Work that is asked for before there has ever been a worker waits for one.
  const invite = (email) => first.call('POST settings/clients/add', { body: { company_name: 'Shop 0', email } });
  const [early, late] = [newAddress(), newAddress()];
  await invite(early);
  expect(await allowed(web, 11, 'POST authentication/login', { email: early, password: 'a wrong guess' })).toBe(10);
  expect(await allowed(web, 6, 'POST authentication/forgot-password', { email: newAddress() })).toBe(5);
  expect(await web[1].metric(/^tributary_jobs\{queue="mail.send",state="due"/)).toBe(1);
  const workers = await startTwo('worker');
  expect(workers.map(({ name }) => name)).toContain((await nextMail(early)).user);

  await invite(late);
  await nextMail(late);
  const [{ waited }] = await query(`
    select extract(epoch from started_on - created_on)::float as waited from pgboss.job
    where name = 'mail.send' order by created_on desc limit 1`);
  expect(waited, 'seconds until a worker took the job').toBeLessThan(5);

  const paths = ['/healthz', '/readyz', '/', '/api/v1/authentication/me'];
  expect(await Promise.all(paths.map(workers[0].status))).toEqual([200, 200, 404, 404]);
  expect(await workers[0].metric(/^tributary_database_up/)).toBe(1);

  // Two newsletters share one rate, although there is a worker for each.
  const startedAt = performance.now();
  await Promise.all(
    companies.map(({ newsletter_id }, n) =>
      owners[n].call('POST newsletter/{newsletter_id}/send', { params: { newsletter_id } }),
    ),
  );
  const mails = await Promise.all(lists.flat().map((reader) => nextMail(reader)));
  const took = Math.max(...mails.map(({ arrivedAt }) => arrivedAt)) - startedAt;
  expect(took).toBeGreaterThan(((mails.length - 1) / RATE) * SECOND);
  expect(lists.flat().filter((reader) => mailsTo(reader).length !== 1)).toEqual([]);

  // What a later version leaves behind.
  await query(`insert into drizzle.__drizzle_migrations (hash, created_at) values ('later', 4102444800000)`);
  expect(await runProgram(install).exited).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('newer Tributary'),
  });
});

test.each([
  [{ NODE_ROLE: 'web' }, 'NODE_ROLE=web needs DATABASE_URL'],
  [{ NODE_ROLE: 'Worker', DATABASE_URL: 'postgres://127.0.0.1/none', SECRET_KEY: newId() + newId() }, 'PUBLIC_URL is'],
])('a role that cannot work is refused', (settings, reason) => {
  expect(() => readSettings(settings)).toThrow(reason);
});
