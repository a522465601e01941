import { expect, test } from 'vitest';
import { wordPressFile } from '../support/inputs/blogs.ts';
import { queryOnce, signIn, startNode } from '../support/processes/nodes.ts';
import { newInstall } from '../support/server.ts';
import { siteOnLoopback } from '../support/tenants/homes.ts';
import { settled } from '../support/tenants/imports.ts';

/** Spares the wait for a dead job to be noticed, and for its retry. */
const AN_HOUR_LATER = `update pgboss.job set heartbeat_on = now() - interval '1 hour', retry_delay = 0, retry_backoff = false
  where state = 'active'`;

test('an import that is killed midway goes on, and adds nothing twice', { timeout: 90_000 }, async () => {
  const install = { ...(await newInstall()), OUTBOUND_ALLOW: '127.0.0.1' };
  const node = await startNode(install);
  let killed: Promise<unknown> | undefined;
  const site = await siteOnLoopback((_, response) => {
    killed ??= node.stop('SIGKILL');
    response.writeHead(404).end();
  });
  const owner = await signIn(node);
  const company_name = 'Mill Lane';
  await owner.call('POST onboarding_form/create', { body: { company_name } });
  const posts = Array.from({ length: 30 }, (_, index) => (index === 15 ? { body: '<img src="/a.png">' } : {}));
  const started = await owner.call('POST imports/', {
    params: { company_name },
    form: { file: wordPressFile(posts, site) },
  });
  await expect.poll(() => killed, { timeout: 20_000 }).toBeDefined();
  const count = async () => (await queryOnce(install.DATABASE_URL, 'select from items')).length;
  expect(await count()).toBe(10);

  await queryOnce(install.DATABASE_URL, AN_HOUR_LATER);
  await node.start();
  expect(await settled(owner, started)).toMatchObject({ status: 'done', added: 30 });
  expect(await count()).toBe(30);
});

test('long posts are written a few at a time, and a kill between them loses none', { timeout: 90_000 }, async () => {
  const install = await newInstall();
  const query = (text) => queryOnce(install.DATABASE_URL, text);
  const node = await startNode(install);
  const owner = await signIn(node);
  const company_name = 'Mill Lane';
  await owner.call('POST onboarding_form/create', { body: { company_name } });
  await query(`
    create function dawdle() returns trigger language plpgsql as $$ begin perform pg_sleep(60); return null; end $$;
    create trigger dawdle after insert on items for each row when (new.title = 'Loaf 15') execute function dawdle()`);
  const titles = Array.from({ length: 25 }, (_, index) => `Loaf ${index}`);
  const posts = titles.map((title) => ({ title, body: 'Knead. '.repeat(4000) }));
  const started = await owner.call('POST imports/', { params: { company_name }, form: { file: wordPressFile(posts) } });
  const dawdling = `from pg_stat_activity where datname = current_database() and wait_event = 'PgSleep'`;
  await expect.poll(() => query(`select ${dawdling}`), { timeout: 20_000 }).toHaveLength(1);

  await node.stop('SIGKILL');
  await query(`select pg_terminate_backend(pid) ${dawdling}; drop trigger dawdle on items; ${AN_HOUR_LATER}`);
  expect(await query('select from items')).toHaveLength(14);
  await node.start();

  expect(await settled(owner, started)).toMatchObject({ status: 'done', added: 25 });
  expect((await query('select title from items')).map(({ title }) => title).sort()).toEqual(titles.sort());
});
