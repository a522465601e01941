import ky from 'ky';
import type { Reply, RouteKey } from './contract/index.ts';
import { ApiError, describeError, isRefusal, ValidationError } from './errors.ts';
import { msg } from './messages.ts';
import { addressOf, type CallInput, formDataOf, splitKey, type UntypedInput } from './request.ts';

/** How a browser bundle stores and refreshes its token. */
export interface TokenStore {
  token(): string | null;
  /** Gets and stores a new token, or throws. Only a 401, or dropping the token, ends the sign-in. */
  refresh(): Promise<void>;
  /** The sign-in is over. Pass `reason` through `t`. */
  expire(reason: string): void;
}

export interface ClientOptions {
  /** The server's origin, such as `https://content.agency.example`. */
  origin: string;
  credentials: RequestCredentials;
  session: TokenStore;
  /** The language in which the server should answer. */
  language?(): string;
}

export type Client = <Key extends RouteKey>(
  key: Key,
  ...input: Record<never, never> extends CallInput<Key> ? [CallInput<Key>?] : [CallInput<Key>]
) => Promise<Reply<Key>>;

/** Longer than the 45 s for which the server may hold a reply. Uploads have no limit. */
const TIMEOUT_MS = 60_000;
/** Pauses between retries of an unanswered refresh. Together they outlast a server restart. */
const REFRESH_PAUSES_MS = [500, 1000, 2000, 4000, 8000];
const SUCCESS = [200, 201, 204];
/** A 401 from these means wrong credentials, which no refresh can mend. */
const PROVES_IDENTITY = /\/(login|refresh_token|logout)$/;

export function createClient({ origin, credentials, session, language }: ClientOptions): Client {
  const http = ky.create({ prefixUrl: `${origin}/api/v1`, credentials, retry: 0, throwHttpErrors: false });
  let refreshing: Promise<boolean> | undefined;
  let expiredToken: string | null | undefined;

  /** Reports the expiry once per token, however many calls fail with it. */
  function expire(token: string | null, reason: string): void {
    if (token === expiredToken) return;
    expiredToken = token;
    session.expire(reason);
  }

  /** False if the token was rejected. Throws if the server gave no answer, which does not sign the user out. */
  async function refresh(token: string | null, [pause, ...later] = REFRESH_PAUSES_MS): Promise<boolean> {
    try {
      await session.refresh();
      return true;
    } catch (error) {
      if (isRefusal(error) || session.token() === null) {
        expire(token, describeError(error));
        return false;
      }
      if (!pause) throw error;
      await new Promise((resolve) => setTimeout(resolve, pause));
      return refresh(token, later);
    }
  }

  async function renew(refusedToken: string | null): Promise<boolean> {
    if (refusedToken !== null && refusedToken === expiredToken) return false;
    // A slow 401 can arrive after another call's refresh has finished.
    if (!refreshing && session.token() !== refusedToken) return true;
    refreshing ??= refresh(refusedToken).finally(() => {
      refreshing = undefined;
    });
    return refreshing;
  }

  async function call(key: RouteKey, input: UntypedInput = {}): Promise<unknown> {
    const address = addressOf(key, input);
    const send = (token: string | null): Promise<Response> =>
      http(address, {
        method: splitKey(key)[0],
        // An anonymous read sends no header, which spares it a CORS preflight.
        headers: {
          authorization: token ? `Bearer ${token}` : undefined,
          'idempotency-key': input.requestKey,
          'x-language': input.language ?? language?.(),
        },
        signal: input.signal,
        keepalive: input.keepalive,
        ...(input.form ? { body: formDataOf(input.form), timeout: false } : { json: input.body, timeout: TIMEOUT_MS }),
      });

    const token = session.token();
    let response = await send(token);
    if (response.status === 401 && !PROVES_IDENTITY.test(key) && (await renew(token))) {
      const renewed = session.token();
      response = await send(renewed);
      if (response.status === 401) expire(renewed, msg('Session expired'));
    }
    return read(response);
  }

  return call as Client;
}

async function read(response: Response): Promise<unknown> {
  const text = await response.text();
  let body: unknown;
  try {
    body = text ? JSON.parse(text) : undefined;
  } catch {
    // The reply is not from our server, for example a proxy's error page.
    throw new ApiError(response, text);
  }
  if (SUCCESS.includes(response.status)) return body;
  throw response.status === 422 ? new ValidationError(response, body) : new ApiError(response, body);
}
