import { type Errand, storageKey } from '../desk.ts';
import { readKept, writeKept } from './storage.ts';

/** What a browser keeps while its visitor is at a provider. */
interface Trip {
  verifier: string;
  errand?: Errand;
}

export interface ProviderReturn extends Trip {
  code?: string;
  failure?: string;
}

const OUTCOME = /[?&]stream_(code|error)=([\w-]+)/;
const tripKey = (company: string): string => `${storageKey(company)}:trip`;

/** A sandboxed frame has no origin to return to, and a page without HTTPS cannot hash the verifier. */
export const canTravel = (): boolean => window.origin !== 'null' && isSecureContext;

function base64url(bytes: Uint8Array): string {
  return btoa(String.fromCharCode(...bytes))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');
}

function outcomeIn(query: string): Omit<ProviderReturn, keyof Trip> | undefined {
  const [, name, value] = OUTCOME.exec(query) ?? [];
  return name ? { [name === 'code' ? 'code' : 'failure']: value } : undefined;
}

interface Departure {
  company: string;
  errand?: Errand;
  /** This page could not be returned to as it is. Providers also refuse to be shown in a frame. */
  mustStay: boolean;
  addressFor(challenge: string): Promise<string>;
  onReturn(outcome: ProviderReturn): void;
}

/** Goes to the provider: in this tab if possible, and else in a window that reports back. */
export async function setOut({ company, errand, mustStay, addressFor, onReturn }: Departure): Promise<void> {
  const trip = { verifier: base64url(crypto.getRandomValues(new Uint8Array(32))), errand };
  const leaves = !mustStay && writeKept('sessionStorage', tripKey(company), trip);
  // Opened before any waiting, while the click still counts.
  const popup = leaves ? undefined : open('', '_blank', 'popup,width=520,height=680');
  if (popup === null) throw new Error('Allow this page to open a window, or use your email address.');
  try {
    const hash = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(trip.verifier));
    (popup ?? window).location.href = await addressFor(base64url(new Uint8Array(hash)));
  } catch (error) {
    popup?.close();
    throw error;
  }
  addEventListener('message', function hear({ source, origin, data }) {
    const outcome = source === popup && origin === location.origin && outcomeIn(String(data));
    if (!outcome) return;
    removeEventListener('message', hear);
    popup?.close();
    onReturn({ ...trip, ...outcome });
  });
}

/** Takes a provider's answer out of the address. In a window that `setOut` opened, it goes to the opener. */
export function takeProviderReturn(company: string): ProviderReturn | undefined {
  const outcome = outcomeIn(location.search);
  if (!outcome) return undefined;
  const trip = readKept<Trip>('sessionStorage', tripKey(company));
  if (!trip) {
    window.opener?.postMessage(location.search, location.origin);
    return undefined;
  }
  writeKept('sessionStorage', tripKey(company));
  history.replaceState(history.state, '', location.href.replace(OUTCOME, ''));
  return { ...trip, ...outcome };
}
