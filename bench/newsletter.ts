import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { SMTPServer } from 'smtp-server';
import { HOUR } from '../src/server/platform/clock.ts';
import { median, millisecondsOf, quantile, verdict, whole } from './tools/figures.ts';
import { type Engine, withInstall } from './tools/install.ts';
import { call, ownerHeaders, type Program, withServer } from './tools/program.ts';

const SUBSCRIBERS = 100_000;
const company_name = 'Benchmark';

/** Imports a large list and mails it to a local SMTP server, while a visitor reads the stream. */
export async function measureNewsletter(engine: Engine): Promise<void> {
  const recipients: string[] = [];
  const smtp = new SMTPServer({
    disabledCommands: ['STARTTLS', 'AUTH'],
    disableReverseLookup: true,
    onData(stream, { envelope }, done) {
      recipients.push(...envelope.rcptTo.map(({ address }) => address));
      stream.resume().on('end', done);
    },
  }).on('error', () => {});
  await once(smtp.listen(0, '127.0.0.1').unref(), 'listening');
  const SMTP_URL = `smtp://127.0.0.1:${(smtp.server.address() as AddressInfo).port}`;
  const mail = { SMTP_URL, MAIL_FROM: 'news@example.com', NEWSLETTER_RATE: '10000' };

  await withInstall(engine, (install) =>
    withServer({ ...install, ...mail }, async (server) => {
      const post = async (path: string, body: object): Promise<{ id: string }> =>
        call(server, path, body, await ownerHeaders(server));
      await post('onboarding_form/create', { company_name, client_address: '1 Quay Street, Portside' });
      const { id } = await post('articles/create', { company_name, title: 'News', description: 'What is new.' });
      const items = [{ type: 'articles', ids: [id] }];
      await post('articles/batch', { company_name, action: 'publish_to_stream', items });

      await watch(server, 'Import', () => post(`newsletter/subscribers/import?company_name=${company_name}`, list()));
      await watch(server, 'Send', async () => {
        const newsletter = await post('newsletter/', { company_name, subject: 'Hello', item_ids: [id] });
        await post(`newsletter/${newsletter.id}/send`, {});
        const deadline = Date.now() + HOUR;
        while (recipients.length < SUBSCRIBERS && Date.now() < deadline) await sleep(500);
      });
    }),
  );
  const addresses = new Set(recipients).size;
  const onceEach = recipients.length === SUBSCRIBERS && addresses === SUBSCRIBERS;
  console.log(`${whole(recipients.length)} mails to ${whole(addresses)} addresses: ${verdict(onceEach)}`);
}

function list(): FormData {
  const rows = Array.from(
    { length: SUBSCRIBERS },
    (_, number) => `reader${number}@example.com,Reader,Number ${number}`,
  );
  const form = new FormData();
  form.set('file', new File([`Email,First name,Last name\n${rows.join('\n')}`], 'list.csv'));
  return form;
}

/** Runs `work`, and prints how the stream answered and what memory did meanwhile. */
async function watch(server: Program, name: string, work: () => Promise<unknown>): Promise<void> {
  const [waits, memory]: [number[], number[]] = [[], []];
  const taken = millisecondsOf(work);
  do {
    waits.push(
      await millisecondsOf(() => call(server, `stream_plugin/streamed-articles?company_name=${company_name}`)),
    );
    memory.push(server.megabytes());
  } while ((await Promise.race([taken, sleep(200)])) === undefined);
  console.log(`${name}: ${whole((await taken) / 1000)} s`);
  console.log(`  stream: median ${whole(median(waits))} ms, longest ${whole(quantile(waits, 1))} ms`);
  console.log(`  memory at start, middle and end: ${memory[0]}, ${memory[memory.length >> 1]}, ${memory.at(-1)} MB`);
}
