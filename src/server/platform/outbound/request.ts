import { Agent, buildConnector, FormData, fetch, type Response } from 'undici';

const MAX_REPLY_BYTES = 5_000_000;

export interface Outgoing {
  method?: 'GET' | 'POST' | 'PUT' | 'DELETE';
  url: string;
  headers?: Record<string, string>;
  json?: unknown;
  form?: Record<string, string>;
  multipart?: Record<string, string | Blob>;
  bytes?: Uint8Array<ArrayBuffer>;
}

export interface HttpReply {
  status: number;
  headers: Response['headers'];
  text: string;
  /** Undefined when the text is not JSON. */
  json: unknown;
}

/** Carries neither the address nor the cause, since both can hold tokens. */
export class NoReply extends Error {
  readonly mayHaveArrived: boolean;

  constructor(mayHaveArrived: boolean) {
    super(mayHaveArrived ? 'The request was not answered.' : 'The server could not be reached.');
    this.mayHaveArrived = mayHaveArrived;
  }
}

const connect = buildConnector({});

/** Whatever fails while connecting (the name, the route, the port, TLS) comes before a request's first byte. */
const dispatcher = new Agent({
  connect: (options, done) =>
    connect(options, (error, socket) => (error ? done(new NoReply(false), null) : done(null, socket))),
});

/**
 * One request to a service that the settings name, answered in full within `timeout` milliseconds. It is never
 * repeated, and a redirect is returned rather than followed, so credentials reach only the address given.
 */
export async function request(outgoing: Outgoing, timeout: number): Promise<HttpReply> {
  const { method, url, headers, json } = outgoing;
  try {
    const response = await fetch(url, {
      method,
      headers: { ...(json !== undefined && { 'content-type': 'application/json' }), ...headers },
      body: bodyOf(outgoing),
      redirect: 'manual',
      signal: AbortSignal.timeout(timeout),
      dispatcher,
    });
    const text = (await bytesOf(response, MAX_REPLY_BYTES)).toString();
    return { status: response.status, headers: response.headers, text, json: parseJson(text) };
  } catch (error) {
    throw error instanceof Error && error.cause instanceof NoReply ? error.cause : new NoReply(true);
  }
}

function bodyOf({ json, form, multipart, bytes }: Outgoing): Uint8Array | URLSearchParams | FormData | string {
  if (!multipart) return bytes ?? (form ? new URLSearchParams(form) : JSON.stringify(json));
  const parts = new FormData();
  for (const [name, value] of Object.entries(multipart)) parts.set(name, value);
  return parts;
}

/** Counts what arrives, once unpacked, since a stated length can be missing or untrue. */
export async function bytesOf({ body }: Response, maxBytes: number): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body ?? []) {
    size += chunk.length;
    if (size > maxBytes) throw new RangeError('The reply is too long.');
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

export function parseJson(text: string | null): unknown {
  try {
    return JSON.parse(text ?? '');
  } catch {
    return undefined;
  }
}

/** Leaves out the parameters that are undefined. */
export function withQuery(address: string, query: Record<string, string | undefined>): string {
  const url = new URL(address);
  for (const [name, value] of Object.entries(query)) if (value !== undefined) url.searchParams.set(name, value);
  return url.href;
}

/** Whether an address that a reply supplied may be sent a token: it is on `base`, or secure and under `domain`. */
export function belongsTo(address: string, base: string, domain?: string): boolean {
  if (!URL.canParse(address)) return false;
  const { origin, protocol, host } = new URL(address);
  return (
    origin === new URL(base).origin || (domain !== undefined && protocol === 'https:' && host.endsWith(`.${domain}`))
  );
}
