import { newId } from '../../../src/server/platform/ids.ts';
import { nextMail } from '../services/mail.ts';
import { caller } from './callers.ts';

export const newAddress = () => `${newId()}@example.com`;

/** Calls the tenant's stream with these tokens, or with none. `company_name` is filled in. */
export function visitorWith({ server, company_name }, tokens = {}) {
  const { send, call } = caller(server, async () => tokens.access_token);
  const named = (input) => ({ ...input, params: { company_name, ...input?.params } });
  return { tokens, send: (key, input) => send(key, named(input)), call: (key, input) => call(key, named(input)) };
}

/** Someone who has just registered, and so is signed in and unverified. */
export async function newVisitor(tenant, fields = {}) {
  const body = { email: newAddress(), name: 'Vera Visitor', consent: true, ...fields };
  const tokens = await visitorWith(tenant).call('POST stream_plugin/register', { body });
  return { ...visitorWith(tenant, tokens), email: body.email };
}

export async function anonymousTokenOf({ server, anonymous, company }) {
  const body = { api_key: company.embedKey };
  const { access_token } = await anonymous.call('POST stream_plugin/get_access_token', { body });
  return caller(server, async () => access_token);
}

/** The token of the link in a mail that has this purpose: `magic`, `subscribe` or `cancel`. */
export function tokenIn(mail, purpose: string): string {
  return mail.text.match(`${purpose}_token=(\\S+)`)[1];
}

/** Subscribes on the stream and follows the mailed link, which also proves the address. */
export async function subscribeAndConfirm(visitor, email: string): Promise<void> {
  await visitor.call('POST stream_plugin/subscribe', { body: { email } });
  const mail = await nextMail(email, /^Confirm your subscription/);
  await visitor.call('POST stream_plugin/confirm-subscription', { body: { token: tokenIn(mail, 'subscribe') } });
}
