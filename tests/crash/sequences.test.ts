import { expect, onTestFinished, test } from 'vitest';
import { MINUTE, SECOND } from '../../src/server/platform/clock.ts';
import { queryOnce, signIn, startNode } from '../support/processes/nodes.ts';
import { newInstall } from '../support/server.ts';
import { mailServer, mailsTo } from '../support/services/mail.ts';
import { newSequence } from '../support/tenants/sequences.ts';
import { newAddress, subscribeAndConfirm, visitorWith } from '../support/tenants/visitors.ts';

const READERS = 8;

/** Makes the database slow to record a letter's recipients, so that a kill can be aimed at that. */
const DAWDLE = `
  create function dawdle() returns trigger language plpgsql as $$ begin perform pg_sleep(3); return null; end $$;
  create trigger dawdle after insert on newsletter_receipts execute function dawdle()`;

/** Everything that decides when a letter is due and when stuck work is taken up, as it will be a day later. */
const A_DAY_LATER = `
  update sequence_enrolments set started_at = started_at - interval '1 day';
  update newsletters set created_at = created_at - interval '1 day';
  update newsletter_receipts set at = at - interval '1 day';
  update pgboss.job set heartbeat_on = heartbeat_on - interval '1 day' where state = 'active';
  update pgboss.queue set monitor_claim_on = monitor_claim_on - interval '1 day'`;

test('two nodes that are killed while a sequence picks its readers, and while it mails them, send nothing twice', {
  timeout: 4 * MINUTE,
}, async () => {
  const install = await newInstall();
  const query = (text) => queryOnce(install.DATABASE_URL, text);
  const nodes = await Promise.all([startNode(install), startNode(install)]);
  const owner = await signIn(nodes[0]);
  const company_name = 'Mill Bakery';
  await owner.call('POST onboarding_form/create', { body: { company_name } });
  await owner.call('PATCH newsletter/settings', { body: { company_name, postal_address: '1 Mill Lane' } });
  const { change, read } = await newSequence(owner, company_name, [0, 1]);
  await change({ is_on: false });
  const readers = Array.from({ length: READERS }, newAddress);
  await Promise.all(
    readers.map((email) => subscribeAndConfirm(visitorWith({ server: nodes[0], company_name }), email)),
  );

  const killAll = () => Promise.all(nodes.map((node) => node.stop('SIGKILL')));
  const startAll = () => Promise.all(nodes.map((node) => node.start()));
  /** Switching a sequence on runs the job, which otherwise comes by once a minute. */
  async function wake() {
    await change({ is_on: false });
    await change({ is_on: true });
  }
  const patiently = { timeout: 90 * SECOND, interval: 100 };

  await query(DAWDLE);
  await change({ is_on: true });
  const dawdling = `select from pg_stat_activity where datname = current_database() and wait_event = 'PgSleep'`;
  await expect.poll(() => query(dawdling), patiently).toHaveLength(1);
  await killAll();
  await query('drop trigger dawdle on newsletter_receipts');
  expect(await query('select from sequence_enrolments'), 'a start without its letter').toEqual([]);

  let arrived = 0;
  onTestFinished(() => void delete mailServer.hooks.onMail);
  const killed = new Promise((resolve) => {
    mailServer.hooks.onMail = async ({ subject }) => {
      if (subject === 'Day 0' && ++arrived === 3) resolve(await killAll());
    };
  });
  // The scheduled job may come first, and have the nodes killed before both have started.
  await startAll()
    .then(wake)
    .catch((error) => expect(arrived, String(error)).toBeGreaterThanOrEqual(3));
  await killed;

  await query(A_DAY_LATER);
  await startAll();
  await wake();
  const waiting = async (day) => (await read()).letters[day].waiting;
  await expect.poll(() => waiting(0), patiently).toBe(0);
  await query(`update newsletter_receipts set at = at - interval '1 day' where state = 'sent'`);
  await wake();
  await expect.poll(() => waiting(1), patiently).toBe(0);

  const { people, letters } = await read();
  const { sent, unknown } = letters[0].receipts;
  expect([people, sent + unknown, letters[1].receipts.sent]).toEqual([READERS, READERS, READERS]);
  expect(unknown, 'copies that the kill caught').toBeGreaterThan(0);
  const copiesOf = (subject) => readers.map((email) => mailsTo(email, subject).length);
  expect(Math.max(...copiesOf(/^Day 0/))).toBe(1);
  expect(copiesOf(/^Day 0/).filter(Boolean).length).toBeGreaterThanOrEqual(sent);
  expect(copiesOf(/^Day 1/)).toEqual(readers.map(() => 1));
});
