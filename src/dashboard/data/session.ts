import { mutate } from 'swr';
import { navigate } from 'wouter/use-browser-location';
import { create } from 'zustand';
import { createClient } from '../../api/client.ts';
import type { SignIn, User } from '../../api/contract/authentication.ts';
import type { Body } from '../../api/contract/index.ts';
import { storage } from './storage.ts';

interface SessionState {
  status: 'checking' | 'authorised' | 'unauthorised';
  user?: User;
  /** Signed in by a review link. */
  reviewOnly?: boolean;
}

const TOKEN = 'token';

export const useSession = create<SessionState>(() => ({ status: 'checking' }));

export const api = createClient({
  origin: window.location.origin,
  credentials: 'include',
  session: {
    token: () => storage.get(TOKEN),
    refresh,
    expire(message) {
      storage.set(TOKEN, null);
      window.alert(message);
      window.location.reload();
    },
  },
});

/** The signed-in user, for anything inside the shell. */
export function useUser(): User {
  const user = useSession((session) => session.user);
  if (!user) throw new Error('Nobody is signed in.');
  return user;
}

/** Takes the reply of any call that signs someone in. */
export function startSession({ access_token, user, review_only }: SignIn): void {
  storage.set(TOKEN, access_token);
  useSession.setState({ status: 'authorised', user, reviewOnly: review_only });
}

export async function checkSession(): Promise<void> {
  if (storage.get(TOKEN)) await refresh().catch(endSession);
  else endSession();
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

async function refresh(): Promise<void> {
  startSession(await api('POST authentication/refresh_token'));
}

function endSession(): void {
  storage.set(TOKEN, null);
  useSession.setState({ status: 'unauthorised', user: undefined });
  forgetLoaded();
}

/** The next person at this browser must not see what the last one loaded. */
export function forgetLoaded(): void {
  void mutate(() => true, undefined, { revalidate: false });
}
