// Imports a large list into the built server and mails it, while reading the stream as a visitor would.
// Usage: npm run bench:newsletter [-- COUNT]. Set DATABASE_URL and SECRET_KEY to use an empty PostgreSQL database.
import '../scripts/build.mjs';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { root } from '../scripts/setup.mjs';

const COUNT = Number(process.argv[2] ?? 100_000);
const GIVE_UP_AFTER_MS = 60 * 60 * 1000;
const OWNER = { email: 'admin@example.com', password: 'for the benchmark' };
const company_name = 'Benchmark';

const { SMTPServer } = await import('smtp-server');
const received = new Set();
let copies = 0;
const smtp = new SMTPServer({
  disabledCommands: ['STARTTLS', 'AUTH'],
  disableReverseLookup: true,
  onData(stream, { envelope }, done) {
    received.add(envelope.rcptTo[0].address);
    copies += 1;
    stream.resume().on('end', done);
  },
}).on('error', () => {});
await once(smtp.listen(0, '127.0.0.1').unref(), 'listening');

const DATA_DIR = mkdtempSync(join(tmpdir(), 'tributary-bench-'));
const { DATABASE_URL, SECRET_KEY } = process.env;
const server = spawn(process.execPath, [join(root, 'dist/server/main.js')], {
  cwd: DATA_DIR,
  stdio: ['ignore', 'pipe', 'inherit'],
  env: {
    ...{ DATA_DIR, DATABASE_URL, SECRET_KEY, PORT: '0', SAMPLE_DATA: 'false', ADMIN_PASSWORD: OWNER.password },
    ...{
      SMTP_URL: `smtp://127.0.0.1:${smtp.server.address().port}`,
      MAIL_FROM: 'a@example.com',
      NEWSLETTER_RATE: '10000',
    },
    NODE_ENV: 'production',
  },
});
process.on('exit', () => {
  server.kill('SIGKILL');
  rmSync(DATA_DIR, { recursive: true, force: true, maxRetries: 5 });
});
const api = `${/http\S+/.exec(await once(server.stdout, 'data'))[0]}/api/v1`;
server.stdout.pipe(process.stdout);

async function call(path, body, token) {
  const isJson = body && !(body instanceof FormData);
  const response = await fetch(`${api}/${path}`, {
    method: body ? 'POST' : 'GET',
    body: isJson ? JSON.stringify(body) : body,
    headers: {
      ...(isJson && { 'content-type': 'application/json' }),
      ...(token && { authorization: `Bearer ${token}` }),
    },
  });
  const reply = await response.json();
  if (!response.ok) throw Object.assign(new Error(JSON.stringify(reply.detail)), { status: response.status });
  return reply;
}

const asOwner = async (path, body) => call(path, body, (await call('authentication/login', OWNER)).access_token);
const megabytes = () => Math.round(Number(execFileSync('ps', ['-o', 'rss=', '-p', String(server.pid)])) / 1024);

/** Runs `work`, and prints how the stream answered and what memory did meanwhile. */
async function measure(name, work) {
  const [waits, memory, began] = [[], [], performance.now()];
  let isDone = false;
  const result = work().finally(() => {
    isDone = true;
  });
  do {
    const asked = performance.now();
    await call(`stream_plugin/streamed-articles?company_name=${company_name}`);
    waits.push(performance.now() - asked);
    memory.push(megabytes());
    await Promise.race([sleep(200), result]);
  } while (!isDone);
  const seconds = ((performance.now() - began) / 1000).toFixed(1);
  const at = (values, share) => Math.round(values[Math.floor(share * (values.length - 1))]);
  waits.sort((a, b) => a - b);
  console.log(`${name}: ${seconds} s; ${await result}`);
  console.log(
    `  stream: median ${at(waits, 0.5)} ms, 99th percentile ${at(waits, 0.99)} ms, longest ${at(waits, 1)} ms`,
  );
  console.log(`  memory by quarter: ${[0, 0.25, 0.5, 0.75, 1].map((share) => at(memory, share)).join(', ')} MB`);
}

function importing(text) {
  const form = new FormData();
  form.set('file', new File([text], 'list.csv'));
  return asOwner(`newsletter/subscribers/import?company_name=${company_name}`, form);
}

await asOwner('onboarding_form/create', { company_name, client_address: '1 Quay Street, Portside' });
const { id } = await asOwner('articles/create', { company_name, title: 'News', description: 'What is new.' });
await asOwner('articles/batch', {
  company_name,
  action: 'publish_to_stream',
  items: [{ type: 'articles', ids: [id] }],
});

const rows = Array.from({ length: COUNT }, (_, number) => `reader${number}@example.com,Reader,Number ${number}`);
await measure(
  'Import',
  async () => `${(await importing(`Email,First name,Last name\n${rows.join('\n')}`)).added} added`,
);
await measure('A file past the limit', () =>
  importing('a@example.com\n'.repeat(2_000_000)).catch(({ message }) => message),
);
await measure('Send', async () => {
  const newsletter = await asOwner('newsletter/', { company_name, subject: 'Hello', item_ids: [id] });
  await asOwner(`newsletter/${newsletter.id}/send`, {});
  const deadline = Date.now() + GIVE_UP_AFTER_MS;
  while (received.size < COUNT && Date.now() < deadline) await sleep(500);
  return `${copies} mails to ${received.size} addresses`;
});
process.exit(copies === COUNT && received.size === COUNT ? 0 : 1);
