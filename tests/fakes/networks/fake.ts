import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { clock } from '../../support/clock.ts';

let lastNumber = 1_800_000_000_000_000_000n;

/** Too large for a JavaScript number, as real ids are. */
export const nextId = (): string => String(++lastNumber);

export const now = (): number => clock.now().getTime();

/** Thrown by a route, to answer with an error. */
export class Refusal {
  constructor(status: number, body: unknown, headers = {}) {
    Object.assign(this, { status, body, headers });
  }
}

/**
 * A network on this machine. `routes` maps "METHOD /path/:name" to a function that returns `{status, body, headers}`.
 * `faults` is a queue of what happens to the next posts: a reply to give instead of storing the post,
 * `{stored: reply}` to give it after storing, `drop` or `hang` after storing, or `lose` (dropped unstored).
 * `options.onPost` is awaited while a post's request is open, and may resolve to a fault.
 * `options.onOther` may return a fault for any other request.
 * With `guestOf`, it has no server of its own, and answers those requests to another fake that `isMine` picks.
 */
export async function startFake(postRoute: string, makeRoutes, { guestOf, isMine } = {}) {
  const fake = {};
  const codes = new Map();

  Object.assign(fake, {
    reset: () =>
      Object.assign(fake, { posts: [], requests: [], faults: [], accounts: [], options: {}, tokens: new Map() }),

    /** A page on which the person at the browser allows or refuses. */
    consentPage(returnTo: string, allowed: object, refused: object) {
      const link = (query, text) => `<a href="${returnTo}?${new URLSearchParams(query)}">${text}</a>`;
      const body = `<!doctype html><link rel="icon" href="data:,">${link(allowed, 'Allow')} ${link(refused, 'Refuse')}`;
      return { body, headers: { 'content-type': 'text/html' } };
    },

    askConsent({ redirect_uri, state, ...asked }) {
      const code = nextId();
      codes.set(code, { redirect_uri, ...asked, person: fake.person() });
      return fake.consentPage(redirect_uri, { code, state }, { error: 'access_denied', state });
    },

    /** What was asked for, if the code is unspent and the return address is the same. */
    spendCode({ code, redirect_uri }) {
      const asked = codes.get(code);
      return codes.delete(code) && asked.redirect_uri === redirect_uri ? asked : undefined;
    },

    issue(kind: string, { seconds = Infinity, ...facts } = {}): string {
      const token = `secret-${kind}-${nextId()}`;
      fake.tokens.set(token, { kind, endsAt: now() + seconds * 1000, ...facts });
      return token;
    },

    valid(token: string) {
      const known = fake.tokens.get(token);
      return known?.endsAt > now() ? known : undefined;
    },

    /** Who is at the browser: `options.person`, else someone new each time. */
    person: () => fake.options.person ?? nextId(),

    /** As the networks do, this ends every token that rests on the person's consent. */
    revoke(person: string) {
      for (const [token, facts] of fake.tokens) if (facts.person === person) fake.tokens.delete(token);
    },

    store(post) {
      fake.posts.unshift({ ...post, at: now() });
    },

    remove(id: string): boolean {
      const { length } = fake.posts;
      fake.posts = fake.posts.filter((post) => post.id !== id);
      return fake.posts.length < length;
    },

    /** With `options.lagging`, nothing shows in lists yet. */
    listed: () => (fake.options.lagging ? [] : fake.posts),
  });

  const routes = Object.entries(makeRoutes(fake)).map(([key, handle]) => {
    return { key, handle, pattern: new RegExp(`^${key.replace(/:(\w+)/g, '(?<$1>[^/]+)')}$`) };
  });

  async function run({ handle }, request) {
    try {
      return await handle(request);
    } catch (error) {
      if (error instanceof Refusal) return error;
      throw error;
    }
  }

  async function answer(received, incoming, response) {
    const route = routes.find(({ pattern }) => pattern.test(received.line));
    const request = { ...received, params: route?.pattern.exec(received.line).groups };
    fake.requests.push(request);
    if (!route) return response.writeHead(404).end();

    const fault =
      route.key === postRoute
        ? (fake.faults.shift() ?? (await fake.options.onPost?.(request)))
        : fake.options.onOther?.(request);
    const reply = fault === 'lose' || fault?.status ? fault : await run(route, request);
    if (fault === 'drop' || fault === 'lose') return incoming.socket.destroy();
    if (fault === 'hang') return;
    const { status = 200, body = '', headers } = fault?.stored ?? reply;
    response.writeHead(status, headers).end(typeof body === 'string' ? body : JSON.stringify(body));
  }

  async function listen() {
    const server = createServer(async (incoming, response) => {
      const request = await read(incoming, new URL(incoming.url, fake.url));
      await (fake.guest?.isMine(request) ? fake.guest.answer : answer)(request, incoming, response);
    });
    await once(server.listen(0, '127.0.0.1').unref(), 'listening');
    return `http://127.0.0.1:${server.address().port}`;
  }

  if (guestOf) guestOf.guest = { isMine, answer };
  const isPost = ({ line }) => routes.find(({ key }) => key === postRoute).pattern.test(line);
  return Object.assign(fake.reset(), {
    url: guestOf?.url ?? (await listen()),
    postRequests: () => fake.requests.filter(isPost),
  });
}

async function read(incoming, url: URL) {
  const { method, headers } = incoming;
  const bytes = await buffer(incoming);
  const type = headers['content-type'] ?? '';
  const isForm = /form-urlencoded|form-data/.test(type);
  return {
    line: `${method} ${url.pathname}`,
    url,
    method,
    headers,
    bytes,
    bearer: /^Bearer (.+)/.exec(headers.authorization)?.[1],
    query: Object.fromEntries(url.searchParams),
    json: type.includes('json') ? JSON.parse(String(bytes)) : {},
    form: isForm ? Object.fromEntries(await new Response(bytes, { headers: { 'content-type': type } }).formData()) : {},
  };
}
