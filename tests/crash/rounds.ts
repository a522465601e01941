import { createHash } from 'node:crypto';
import { expect, onTestFinished } from 'vitest';
import { networks as allNetworks, NETWORKS } from '../../src/api/networks.ts';
import { MINUTE } from '../../src/server/platform/clock.ts';
import { fakeNetworkSettings, resetFakes } from '../fakes/networks/index.ts';
import { mailServer } from '../support/services/mail.ts';
import { audit } from './audit.ts';
import { MOMENTS, SLOW_RELEASES } from './moments.ts';
import { newLedger, prepareWork } from './workload.ts';

const ROUNDS = Number(process.env.CRASH_ROUNDS ?? 3);
const SEED = process.env.CRASH_SEED ?? '1';
/** A kill that came after the work it was aimed at is no round, and is made again. */
const MOST_MISSES = 3 + ROUNDS / 4;
/** The rounds' items have no pictures. social-posts.test.ts kills a node during a post that needs one. */
const TEXT_NETWORKS = allNetworks.filter((network) => NETWORKS[network].pictures.min === 0);
/** The most mails that a node has in flight. */
const AT_ONCE = { newsletterMails: 4, invitations: 2 };

export const TITLE = `${ROUNDS} kills (seed ${SEED}) lose nothing, repeat nothing and leave nothing stuck`;
export const TIMEOUT = (ROUNDS + 3) * 2 * MINUTE;
export const SETTINGS = {
  ...fakeNetworkSettings,
  STREAM_URL: 'https://content.example.com',
  NEWSLETTER_RATE: '12',
  LOG_LEVEL: 'info',
};

/** Everything that decides when stuck work is taken up, as it will be after five minutes. */
const FIVE_MINUTES_LATER = Object.entries({
  posts: ['due_at'],
  outgoing_mail: ['updated_at'],
  newsletter_receipts: ['at'],
  'pgboss.job': ['heartbeat_on', 'start_after'],
  'pgboss.queue': ['monitor_claim_on'],
}).map(([table, columns]) => {
  const changes = columns.map((column) => `${column} = ${column} - interval '5 minutes'`);
  return `update ${table} set ${changes}${table === 'pgboss.job' ? ` where state <= 'active'` : ''}`;
});

function seededRandom(name: string) {
  let draws = 0;
  const below = (limit) => createHash('sha256').update(`${SEED} ${name} ${draws++}`).digest().readUInt32BE() % limit;
  return { below };
}

/**
 * Kills one of `nodes` in each round, lets time pass and starts it again. `withDatabase(work)` lends a way to query
 * while a node is down. `alsoCrash(round, random)` may break more while the others are still at work.
 */
export async function crashRounds({ engine, nodes, withDatabase, alsoCrash }) {
  resetFakes();
  onTestFinished(() => void delete mailServer.hooks.onMail);
  const ledger = newLedger();
  const moments = Object.entries(MOMENTS);
  let [kills, cutRequests] = [0, 0];

  async function restart(node) {
    await withDatabase(async (query) => {
      for (const statement of FIVE_MINUTES_LATER) await query(statement);
    });
    await node.start();
  }

  const untilQuiet = () =>
    expect.poll(() => nodes[0].metric(/^tributary_jobs.*"(due|running)"/), { timeout: 2 * MINUTE }).toBe(0);

  await withDatabase((query) => query(SLOW_RELEASES));
  for (const node of nodes) if (!node.program) await node.start();

  for (let round = 0; round < ROUNDS; ) {
    const random = seededRandom(`${engine} ${++kills}`);
    const [name, strike] = moments[round % moments.length];
    const first = random.below(TEXT_NETWORKS.length);
    const networks = [first, first + 1].map((index) => TEXT_NETWORKS[index % TEXT_NETWORKS.length]);
    const { companyId, start } = await prepareWork(nodes, ledger, networks);
    await untilQuiet();

    let victim = nodes[0];
    async function kill(node) {
      victim = node;
      cutRequests += (await working).openRequestsAt(node);
      await node.stop('SIGKILL');
    }
    const working = start();
    const [work, wasInFlight] = await Promise.all([
      working,
      strike({ nodes, random, kill, networks, companyId, ledger }),
    ]);
    const more = await alsoCrash?.(round, random);
    expect(await work.end(), 'replies other than success or 503').toEqual([]);
    await restart(victim);

    if (wasInFlight) round++;
    console.log(`${engine}, round ${round}: killed ${wasInFlight ? 'during' : 'just after'} ${name}${more ?? ''}`);
    expect(kills - round, 'kills that came too late').toBeLessThanOrEqual(MOST_MISSES);
  }

  // Interrupted posts have been found by now. This is the time after which they are looked up or tried again.
  await untilQuiet();
  await nodes[0].stop('SIGTERM');
  await restart(nodes[0]);
  await untilQuiet();
  for (const path of ledger.pictures) expect(await nodes[0].status(path), 'an upload').toBe(200);
  for (const node of nodes) expect(await node.stop('SIGTERM')).toMatchObject({ code: 0, stderr: '' });

  const flagged = await withDatabase((query) => audit(query, ledger));
  const kept = Object.entries(ledger).map(([kind, entries]) => `${entries.length} ${kind}`);
  console.log(`${engine}: ${kills} kills cut ${cutRequests} requests. Kept ${kept.join(', ')}. Flagged`, flagged);
  expect(cutRequests, 'requests that a kill cut').toBeGreaterThan(0);
  expect(flagged.newsletterMails, 'mails that a kill caught').toBeGreaterThan(0);
  for (const [kind, most] of Object.entries(AT_ONCE)) {
    expect(flagged[kind], kind).toBeLessThanOrEqual(most * kills * nodes.length);
  }
}
