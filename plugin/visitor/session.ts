import { createStore, type StoreApi } from 'zustand/vanilla';
import { type Client, createClient } from '../../src/api/client.ts';
import type { VisitorTokens } from '../../src/api/contract/audience.ts';
import { ApiError } from '../../src/api/errors.ts';
import { msg } from '../../src/api/messages.ts';
import { newRequestKey } from '../../src/api/request.ts';
import { api as anonymous } from '../element/api.ts';
import { readKept, writeKept } from '../storage.ts';
import { storageKey } from '../visitor-context.ts';

/** Access tokens last 15 minutes. Calls that work signed out never answer 401, so renewal cannot wait for one. */
const FRESH_FOR_MS = 10 * 60_000;

interface Kept extends VisitorTokens {
  /** When the tokens were received. */
  at: number;
  /** When the sign-in began. It changes when someone else signs in. */
  since?: number;
  /** Sent with each attempt at renewing these tokens, so that one whose reply was lost can be repeated. */
  requestKey?: string;
}

/** A visitor's sign-in to one company, shared by its elements on a page and, through storage, by other tabs. */
export interface VisitorSession {
  store: StoreApi<{ tokens?: Kept }>;
  api: Client;
  keep(tokens?: VisitorTokens): void;
}

const sessions = new Map<string, VisitorSession>();

export function sessionOf(company: string): VisitorSession {
  const session = sessions.get(company) ?? createSession(storageKey(company));
  sessions.set(company, session);
  return session;
}

function createSession(key: string): VisitorSession {
  const stored = (): Kept | undefined => readKept<Kept>('localStorage', key);
  const store = createStore<{ tokens?: Kept }>(() => ({ tokens: stored() }));
  const follow = (): void => store.setState({ tokens: stored() });
  addEventListener('storage', (event) => (event.key ?? key) === key && follow());
  // A page that Back restores has missed those events, and its old refresh token would end the sign-in.
  addEventListener('pageshow', (event) => event.persisted && follow());
  let renewing: Promise<void> | undefined;

  function keep(given?: VisitorTokens, since = Date.now()): void {
    const tokens = given && { ...given, at: Date.now(), since, requestKey: newRequestKey() };
    writeKept('localStorage', key, tokens);
    store.setState({ tokens });
  }

  async function renew(): Promise<void> {
    const { tokens } = store.getState();
    if (!tokens) throw new Error(msg('Signed out'));
    const isStillCurrent = (): boolean => store.getState().tokens === tokens;
    try {
      const body = { refresh_token: tokens.refresh_token };
      const renewed = await anonymous('POST stream_plugin/refresh_token', { body, requestKey: tokens.requestKey });
      if (isStillCurrent()) keep(renewed, tokens.since ?? 0);
    } catch (error) {
      // A lost connection signs nobody out.
      if (error instanceof ApiError && [401, 422].includes(error.status) && isStillCurrent()) keep();
      throw error;
    }
  }

  function refresh(): Promise<void> {
    renewing ??= renew().finally(() => {
      renewing = undefined;
    });
    return renewing;
  }

  const client = createClient({
    origin: new URL(import.meta.url).origin,
    credentials: 'omit',
    // An embedded widget must not show alerts or reload the host page.
    session: { token: () => store.getState().tokens?.access_token ?? null, refresh, expire: () => {} },
  });

  const api: Client = async (route, ...input) => {
    const { tokens } = store.getState();
    if (tokens && Date.now() - tokens.at > FRESH_FOR_MS) {
      await refresh().catch((error: unknown) => {
        if (store.getState().tokens) throw error;
      });
    }
    return client(route, ...input);
  };

  return { store, api, keep };
}
