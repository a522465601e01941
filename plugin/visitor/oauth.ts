import { msg } from '../../src/api/messages.ts';
import { readKept, writeKept } from '../storage.ts';
import { attemptKey, type ItemAction } from '../visitor-context.ts';

/** What the browser stores while the visitor is at the provider's site. */
interface OAuthAttempt {
  verifier: string;
  action?: ItemAction;
  /** The provider is to be added to the account that is signed in. */
  link?: boolean;
  /** How many entries the history had, up to the page that was left. */
  entries?: number;
}

export interface ProviderReturn extends OAuthAttempt {
  code?: string;
  failure?: string;
}

const OUTCOME = /[?&]stream_(code|error)=([\w-]+)/;
/** Browsers cap the history at this length, after which `history.length` no longer tells the position. */
const FULL_HISTORY = 50;
const RETURN_WITHIN_MS = 10_000;

/** Set while navigating back, so that no other stream on this page consumes the provider's result. */
let isGoingBack = false;

/** A sandboxed frame has no origin to return to, and a page without HTTPS cannot hash the verifier. */
export const canUseProviders = (): boolean => window.origin !== 'null' && isSecureContext;

function base64url(bytes: Uint8Array): string {
  return btoa(String.fromCharCode(...bytes))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');
}

function outcomeIn(query: string): Omit<ProviderReturn, keyof OAuthAttempt> | undefined {
  const [, name, value] = OUTCOME.exec(query) ?? [];
  return name ? { [name === 'code' ? 'code' : 'failure']: value } : undefined;
}

interface OAuthStart extends Pick<OAuthAttempt, 'action' | 'link'> {
  company: string;
  /** Use a popup, since a redirect could not restore this page and providers refuse to be framed. */
  mustStay: boolean;
  addressFor(challenge: string): Promise<string>;
  onReturn(outcome: ProviderReturn): void;
}

/** Goes to the provider: in this tab if possible, and else in a window that reports back. */
export async function startOAuth({ company, action, link, mustStay, addressFor, onReturn }: OAuthStart): Promise<void> {
  const attempt = { verifier: base64url(crypto.getRandomValues(new Uint8Array(32))), action, link };
  const leaves = !mustStay && writeKept('sessionStorage', attemptKey(company), attempt);
  // Open it before any `await`, or the popup blocker no longer sees a user gesture.
  const popup = leaves ? undefined : open('', '_blank', 'popup,width=520,height=680');
  if (popup === null) throw new Error(msg('Allow this page to open a window, or use your email address.'));
  try {
    const hash = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(attempt.verifier));
    const address = await addressFor(base64url(new Uint8Array(hash)));
    if (!popup) return leaveFor(address, company, attempt);
    popup.location.href = address;
  } catch (error) {
    popup?.close();
    throw error;
  }
  addEventListener('message', function hear({ source, origin, data }) {
    const outcome = source === popup && origin === location.origin && outcomeIn(String(data));
    if (!outcome) return;
    removeEventListener('message', hear);
    popup?.close();
    onReturn({ ...attempt, ...outcome });
  });
}

function leaveFor(address: string, company: string, attempt: OAuthAttempt): void {
  // Pushing an entry drops the forward history, so `history.length` gives this page's position. The provider's page
  // then replaces the new entry.
  history.pushState(history.state, '');
  writeKept('sessionStorage', attemptKey(company), { ...attempt, entries: history.length - 1 });
  location.replace(address);
}

/**
 * Passes the provider's result to `onReturn`, once. It first goes back to the history entry that the visitor left, so
 * that Back does not lead to the provider. In a popup from `startOAuth`, the result goes to the opener.
 */
export function receiveProviderReturn(company: string, onReturn: (outcome: ProviderReturn) => void): void {
  const key = attemptKey(company);
  function handOver(): void {
    const kept = readKept<ProviderReturn>('sessionStorage', key);
    if (!kept?.code && !kept?.failure) return;
    writeKept('sessionStorage', key);
    onReturn(kept);
  }

  const outcome = outcomeIn(location.search);
  if (!outcome) {
    if (!isGoingBack) handOver();
    return;
  }
  const attempt = readKept<OAuthAttempt>('sessionStorage', key);
  if (!attempt) {
    window.opener?.postMessage(location.search, location.origin);
    return;
  }
  writeKept('sessionStorage', key, { ...attempt, ...outcome });
  history.replaceState(history.state, '', location.href.replace(OUTCOME, ''));

  const steps = history.length - (attempt.entries ?? history.length);
  if (steps < 1 || history.length >= FULL_HISTORY) {
    handOver();
    return;
  }
  isGoingBack = true;
  history.go(-steps);
  // A browser may silently ignore the history navigation, so fall back after a timeout.
  const giveUp = setTimeout(handOver, RETURN_WITHIN_MS);
  addEventListener('pagehide', () => {
    clearTimeout(giveUp);
    // Forward may restore this page from the cache, and a later sign-in may return to it.
    isGoingBack = false;
  });
}
