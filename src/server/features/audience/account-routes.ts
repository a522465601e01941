import type { VisitorAccount } from '../../../api/contract/audience.ts';
import { type Endpoint, on } from '../../http/endpoint.ts';
import { conflict } from '../../http/errors.ts';
import { contactWithId } from './contacts.ts';
import { eraseOwnData } from './erasure.ts';
import { admitForm, limitNetwork } from './form-limits.ts';
import { setPassword } from './registration.ts';
import { identifyVisitor } from './sign-ins.ts';
import { askToSubscribe, confirmSubscription, setSubscription } from './subscriptions.ts';
import type { Contact } from './tables.ts';

/** An unverified visitor did not make the subscription, and so is not told of it. */
function presentAccount({ email, name, verifiedAt, passwordHash, subscription }: Contact): VisitorAccount {
  const verified = verifiedAt !== null;
  return { email, name, verified, has_password: passwordHash !== null, subscription: verified ? subscription : null };
}

export const accountEndpoints: Endpoint[] = [
  on('GET stream_plugin/me', async ({ platform, caller }) =>
    presentAccount(await contactWithId(platform, caller.contactId)),
  ),

  on('PUT stream_plugin/me/password', async ({ platform, caller, body, request }) => {
    await limitNetwork(platform, request);
    return presentAccount(await setPassword(platform, caller, body.password));
  }),

  on('DELETE stream_plugin/me', ({ platform, caller }) => eraseOwnData(platform, caller.contactId)),

  on('POST stream_plugin/subscribe', async (call) => {
    const { company, where } = await admitForm(call);
    await askToSubscribe(call.platform, company, { email: call.body.email, name: call.body.name, ...where });
    return { mail_is_set_up: call.platform.mailer.kind === 'smtp' };
  }),

  on('POST stream_plugin/confirm-subscription', async ({ platform, body, request }) =>
    confirmSubscription(platform, body.token, await identifyVisitor(platform, request)),
  ),

  on('DELETE stream_plugin/me/subscription', ({ platform, caller }) =>
    platform.transaction(async () => {
      const contact = await contactWithId(platform, caller.contactId);
      if (!contact.verifiedAt) throw conflict('unverified', 'Confirm your email address first.');
      return presentAccount(await setSubscription(platform, contact, 'unsubscribed'));
    }),
  ),
];
