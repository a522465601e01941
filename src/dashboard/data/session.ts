import { mutate } from 'swr';
import { navigate } from 'wouter/use-browser-location';
import { create } from 'zustand';
import { type Client, createClient } from '../../api/client.ts';
import type { SignIn, User } from '../../api/contract/authentication.ts';
import type { Body } from '../../api/contract/index.ts';
import { ApiError, describeError, isRefusal, isUnanswered } from '../../api/errors.ts';
import { newRequestKey } from '../../api/request.ts';
import { showBrand } from '../ui/theme/brand.ts';
import { t } from './language.ts';
import { withRequestKeys } from './request-keys.ts';
import { storage } from './storage.ts';

interface SessionState {
  status: 'checking' | 'authorised' | 'unauthorised';
  user?: User;
  /** Signed in by a review link. */
  reviewOnly?: boolean;
  /** The agency requires two-factor sign-in, which is not set up yet. */
  needsTwoFactor?: boolean;
  /** Why the check has not ended yet. */
  problem?: string;
}

const TOKEN = 'token';
const AGENCY = 'agency';
const UNANSWERED_REFRESH = 'unanswered-refresh';
const LONGEST_PAUSE_MS = 10_000;

export const useSession = create<SessionState>(() => ({ status: 'checking' }));

const client = createClient({
  origin: window.location.origin,
  credentials: 'include',
  language: () => t.language,
  session: {
    token: () => storage.get(TOKEN),
    refresh,
    expire(reason) {
      storage.set(TOKEN, null);
      window.alert(t('{reason}, please sign in again', { reason: t(reason).replace(/\.$/, '') }));
      window.location.reload();
    },
  },
});

/** A refusal may mean that a colleague has changed what this person may do. A change without a reply may have been made. */
const watchful: Client = (key, ...input) =>
  client(key, ...input).catch((error: unknown) => {
    if (error instanceof ApiError && (error.code === 'writer' || error.code === 'limited')) void rereadUser();
    if (!isRead(key) && isUnanswered(error)) void mutate((loaded) => Array.isArray(loaded) && isRead(loaded[0]));
    throw error;
  });

const isRead = (key: string): boolean => key.startsWith('GET ');

export const api = withRequestKeys(watchful);

/** If this fails, the next refresh of the token brings the same. */
export async function rereadUser(): Promise<void> {
  const user = await client('GET authentication/me').catch(() => undefined);
  if (user && user.id === useSession.getState().user?.id) useSession.setState({ user });
}

/** The signed-in user, for anything inside the shell. */
export function useUser(): User {
  const user = useSession((session) => session.user);
  if (!user) throw new Error('Nobody is signed in.');
  return user;
}

/** Takes the reply of any call that signs someone in. */
export function startSession({ access_token, user, brand, review_only, needs_two_factor }: SignIn): void {
  const isClient = user.role === 'client';
  storage.set(TOKEN, access_token);
  storage.set(AGENCY, isClient ? user.partner_id : null);
  showBrand(isClient ? brand : null);
  useSession.setState({ status: 'authorised', user, reviewOnly: review_only, needsTwoFactor: needs_two_factor });
}

/** Asks until the server answers, since an outage or a reload under way says nothing about the sign-in. */
export async function checkSession(pause = 500): Promise<void> {
  if (!storage.get(TOKEN)) return endSession();
  try {
    await refresh();
  } catch (error) {
    if (isRefusal(error)) return endSession();
    useSession.setState({ problem: describeError(error) });
    setTimeout(() => void checkSession(Math.min(pause * 2, LONGEST_PAUSE_MS)), pause);
  }
}

export async function signIn(body: Body<'POST authentication/login'>): Promise<void> {
  startSession(await api('POST authentication/login', { body }));
}

/** Signs this browser out even when the server cannot be told. */
export async function signOut(): Promise<void> {
  try {
    await api('POST authentication/logout');
  } finally {
    endSession();
    navigate('/');
  }
}

/** A lost reply leaves the old cookie here. Repeating the key shows that its reuse is a retry, not a theft. */
async function refresh(): Promise<void> {
  const requestKey = storage.get(UNANSWERED_REFRESH) ?? newRequestKey();
  storage.set(UNANSWERED_REFRESH, requestKey);
  const renewed = await client('POST authentication/refresh_token', { requestKey });
  if (storage.get(UNANSWERED_REFRESH) === requestKey) storage.set(UNANSWERED_REFRESH, null);
  startSession(renewed);
}

function endSession(): void {
  storage.set(TOKEN, null);
  useSession.setState({ status: 'unauthorised', user: undefined });
  forgetLoaded();
  showAgencyBeforeSignIn();
}

/** A link from the agency names it. So does a browser in which one of its clients has signed in. */
function showAgencyBeforeSignIn(): void {
  const agency = new URLSearchParams(window.location.search).get(AGENCY) ?? storage.get(AGENCY) ?? undefined;
  storage.set(AGENCY, agency ?? null);
  void api('GET brand/', { params: { agency } })
    .catch(() => ({ brand: null }))
    .then(({ brand }) => useSession.getState().user || showBrand(brand));
}

/** The next person at this browser must not see what the last one loaded. */
export function forgetLoaded(): void {
  void mutate(() => true, undefined, { revalidate: false });
}
