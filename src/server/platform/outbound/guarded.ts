import { promises as dns, lookup } from 'node:dns';
import { isIP, type LookupFunction } from 'node:net';
import { Agent, buildConnector, fetch, type RequestInit, type Response } from 'undici';
import { msg } from '../../../api/messages.ts';
import { errorCode } from '../install/startup-error.ts';
import { toStore } from '../languages/stored.ts';
import type { Settings } from '../settings/settings.ts';
import { mayConnectTo } from './public-address.ts';
import { bytesOf } from './request.ts';

/** Its message continues the sentence "The address …", and never holds the path, which can be a secret. */
export class NotFetched extends Error {
  /** The failure may be temporary. */
  readonly mayPass: boolean;

  constructor(message: string, { mayPass = false } = {}) {
    super(message);
    this.mayPass = mayPass;
  }
}

export interface Bounds {
  maxBytes: number;
  /** Ends the whole exchange, with its redirects and its body. */
  signal: AbortSignal;
}

export interface SuppliedReply {
  /** After any redirects. */
  url: string;
  status: number;
  headers: Response['headers'];
  bytes: Buffer;
}

/** The content at an address that a user or a reply supplied. */
export async function fetchSupplied(settings: Settings, address: string, bounds: Bounds): Promise<Buffer> {
  const { status, bytes } = await requestSupplied(settings, address, bounds);
  if (status < 300) return bytes;
  throw new NotFetched(toStore(msg('answered with status {status}.'), { status }), {
    mayPass: status >= 500 || status === 429,
  });
}

/** The one way to ask such an address, whatever it answers. It adds no credentials. Without `maxBytes`, the body is not read. */
export async function requestSupplied(
  settings: Settings,
  address: string,
  {
    maxBytes = 0,
    ...options
  }: Partial<Bounds> & Pick<Bounds, 'signal'> & Pick<RequestInit, 'redirect' | 'headers' | 'method' | 'body'>,
): Promise<SuppliedReply> {
  const isWeb = URL.canParse(address) && /^https?:$/.test(new URL(address).protocol);
  if (!isWeb) throw new NotFetched(msg('is not an http or https address.'));
  // An agent of its own, so that no connection is reused that was checked under other settings.
  const dispatcher = new Agent({ connect: guardedConnector(settings.OUTBOUND_ALLOW ?? []) });
  try {
    const response = await fetch(address, { ...options, dispatcher });
    const { url, status, headers } = response;
    return { url, status, headers, bytes: maxBytes ? await bytesOf(response, maxBytes) : Buffer.alloc(0) };
  } catch (error) {
    if (error instanceof NotFetched) throw error;
    if (error instanceof Error && error.cause instanceof NotFetched) throw error.cause;
    if (error instanceof RangeError)
      throw new NotFetched(toStore(msg('holds more than {max} MB.'), { max: maxBytes / 1e6 }));
    throw new NotFetched(whyUnanswered(error), { mayPass: !options.signal.aborted });
  } finally {
    await dispatcher.destroy();
  }
}

function refusal(ip: string): NotFetched {
  return new NotFetched(
    toStore(msg('leads to {ip}, which is not public. If that server is yours, add it to OUTBOUND_ALLOW.'), { ip }),
  );
}

/** Why a request to the address would be refused now, without making one. A name that DNS lacks may yet appear. */
export async function foreseenRefusal(settings: Settings, address: string): Promise<NotFetched | undefined> {
  const host = new URL(address).hostname.replace(/^\[|\]$/g, '');
  const found = await dns.lookup(host, { all: true }).catch(() => []);
  const isAllowed = found.some(({ address }) => mayConnectTo(address, settings.OUTBOUND_ALLOW ?? []));
  return found[0] && !isAllowed ? refusal(found[0].address) : undefined;
}

/** Checks the IP addresses at connect time, so that neither a redirect nor DNS rebinding can bypass the check. */
function guardedConnector(exceptions: string[]): buildConnector.connector {
  const guardedLookup: LookupFunction = (hostname, options, done) =>
    lookup(hostname, { ...options, all: true }, (error, found) => {
      if (error) return done(error, []);
      const allowed = found.filter(({ address }) => mayConnectTo(address, exceptions));
      done(allowed.length > 0 ? null : refusal(found[0]?.address ?? hostname), allowed);
    });
  const connect = buildConnector({ lookup: guardedLookup, autoSelectFamily: true });

  // A host that is an IP address is never looked up.
  return (options, done) =>
    isIP(options.hostname) && !mayConnectTo(options.hostname, exceptions)
      ? done(refusal(options.hostname), null)
      : connect(options, done);
}

function whyUnanswered(error: unknown): string {
  const code = errorCode(error instanceof Error ? error.cause : undefined) ?? '';
  if (code === 'ENOTFOUND') return msg('has a name that DNS does not know.');
  return /CERT|SSL|TLS|SIGNATURE/.test(code)
    ? toStore(msg('has no valid certificate ({code}).'), { code })
    : msg('did not answer.');
}
