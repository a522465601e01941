import type {
  LinkSent,
  Removed,
  SignInOptions,
  VisitorAccount,
  VisitorTokens,
} from '../../src/api/contract/audience.ts';
import type { Teaser } from '../../src/api/contract/stream.ts';
import { ApiError } from '../../src/api/errors.ts';
import { msg } from '../../src/api/messages.ts';
import type { ProviderKey } from '../../src/api/sign-in-providers.ts';
import type { StreamSignUp } from '../content-stream.d.ts';
import { announce } from '../element/announce.ts';
import { referral } from '../element/referral.ts';
import type { Setup } from '../screen.ts';
import type { MailedLink } from './mailed-link.ts';
import { canUseProviders, type ProviderReturn } from './oauth.ts';
import { sessionOf } from './session.ts';

export type Values = Partial<Record<'name' | 'email' | 'password' | 'consent' | 'homepage', string>>;
export type Mailed = Pick<LinkSent, 'mail_is_set_up'>;

/** The server calls that the dialogs make. Those that verify the email address resolve to any credentials removed. */
export interface Services {
  options(): Promise<SignInOptions>;
  register(values: Values): Promise<void>;
  /** Resolves to nothing, unless a link was mailed. */
  signIn(values: Values): Promise<Mailed | undefined>;
  providerAddress(provider: ProviderKey, challenge: string): Promise<string>;
  finishOAuth(outcome: ProviderReturn): Promise<Removed | undefined>;
  spend(link: MailedLink): Promise<Removed | undefined>;
  subscribe(values: Values): Promise<Mailed>;
  account(): Promise<VisitorAccount>;
  setPassword(values: Values): Promise<VisitorAccount>;
  unsubscribe(): Promise<VisitorAccount>;
  signOut(): Promise<void>;
  erase(): Promise<void>;
}

/** True if the page's URL cannot restore the current screen. */
export const isAddressless = ({ options }: Setup): boolean => Boolean(options.noHistory) || window.top !== window;

export function announceSignUp(container: Element, kind: StreamSignUp['kind'], item?: Teaser): void {
  const about = item && { id: item.id, type: item.type, slug: item.slug, title: item.title };
  announce(container, 'stream-sign-up', { kind, item: about });
}

export function createServices(setup: Setup, container: Element, item?: Teaser): Services {
  const { api, keep, store } = sessionOf(setup.company);
  const params = { company_name: setup.company };
  // For the calls that carry only a token, which names no company once it has expired.
  const language = setup.words?.language;
  let erasureUnanswered = false;

  function form({ email = '', homepage }: Values) {
    const redirect_url = setup.hosted || isAddressless(setup) ? undefined : location.href;
    return { email, homepage, item_id: item?.id, redirect_url, ...referral };
  }

  function enter(reply: Partial<VisitorTokens & Removed>): Removed | undefined {
    const { access_token, refresh_token, password_removed = false, providers_removed = [] } = reply;
    if (access_token && refresh_token) keep({ access_token, refresh_token, token_type: 'bearer' });
    return password_removed || providers_removed.length > 0 ? { password_removed, providers_removed } : undefined;
  }

  return {
    async options() {
      const asked = { params: { ...params, redirect_url: location.origin } };
      const options = await api('GET stream_plugin/sign-in-options', asked);
      return canUseProviders() ? options : { ...options, providers: [] };
    },
    async register({ name = '', password, consent, ...values }) {
      // Send an unticked box too, so that the error message comes from the server as for every field.
      const body = { ...form(values), name, password: password || undefined, consent: Boolean(consent) as true };
      keep(await api('POST stream_plugin/register', { params, body }));
      announceSignUp(container, 'registration', item);
    },
    async signIn({ password, ...values }) {
      if (password === undefined) return api('POST stream_plugin/magic-link', { params, body: form(values) });
      keep(await api('POST stream_plugin/login', { params, body: { email: values.email ?? '', password } }));
      return undefined;
    },
    async providerAddress(provider, code_challenge) {
      const attempt = { ...params, code_challenge, redirect_url: location.href, item_id: item?.id };
      return (await api(`GET stream_plugin/${provider}_login`, { params: attempt })).authorization_url;
    },
    async finishOAuth({ code, verifier, link }) {
      if (!code) throw new Error(msg('That sign-in did not work. Try again, or use your email address.'));
      return enter(
        await api('POST stream_plugin/get_access_token', {
          body: { code, code_verifier: verifier, link, ...referral },
          language,
        }),
      );
    },
    async spend({ purpose, token }) {
      if (purpose === 'subscribe')
        return enter(await api('POST stream_plugin/confirm-subscription', { body: { token }, language }));
      if (purpose === 'magic')
        return enter(
          await api('GET stream_plugin/magic-login/{magic_token}', { params: { magic_token: token }, language }),
        );
      await api('POST stream_plugin/cancel-sign-up', { body: { token }, language });
      return undefined;
    },
    async subscribe(values) {
      const mailed = await api('POST stream_plugin/subscribe', { params, body: form(values) });
      announceSignUp(container, 'newsletter', item);
      return mailed;
    },
    account: () => api('GET stream_plugin/me', { params }),
    setPassword: ({ password = '' }) => api('PUT stream_plugin/me/password', { params, body: { password } }),
    unsubscribe: () => api('DELETE stream_plugin/me/subscription', { params }),
    async signOut() {
      const { tokens } = store.getState();
      keep();
      // If this call fails, the browser still discards the tokens, and it has the only copy.
      if (tokens)
        await api('POST stream_plugin/logout', { body: { refresh_token: tokens.refresh_token } }).catch(() => {});
    },
    async erase() {
      try {
        await api('DELETE stream_plugin/me', { params });
      } catch (error) {
        // A 401 after an unanswered attempt means that the attempt succeeded and deleted the sign-in.
        const status = error instanceof ApiError ? error.status : undefined;
        const wasDone = erasureUnanswered && status === 401;
        erasureUnanswered ||= status === undefined || status >= 500;
        if (!wasDone) throw error;
      }
      erasureUnanswered = false;
      keep();
    },
  };
}
