import type { VisitorAccount } from '../../../../api/contract/audience.ts';
import type { Visitor } from '../../../http/caller.ts';
import { type Endpoint, on } from '../../../http/endpoint.ts';
import { conflict } from '../../../http/errors.ts';
import { t } from '../../../platform/languages/current.ts';
import type { Platform } from '../../../platform/platform.ts';
import { madeBy, standingOf } from '../contacts/claims.ts';
import { eraseOwnData } from '../contacts/own-erasure.ts';
import { askToSubscribe, confirmSubscription, setSubscription } from '../contacts/subscriptions.ts';
import { providerAccounts } from '../tables.ts';
import { admitForm, limitAddress, limitNetwork } from './form-limits.ts';
import { setPassword } from './passwords.ts';
import { identifyVisitor } from './sign-ins.ts';

/** An unverified visitor sees only the data that they entered themselves. */
async function presentAccount(platform: Platform, visitor: Visitor): Promise<VisitorAccount> {
  const { contact, claim, actor } = await standingOf(platform, visitor);
  const { name, passwordHash } = claim ?? contact;
  const linked = await platform.db
    .selectDistinct({ provider: providerAccounts.provider })
    .from(providerAccounts)
    .where(madeBy(providerAccounts, actor));
  return {
    email: contact.email,
    name,
    verified: !claim,
    has_password: passwordHash !== null,
    providers: linked.map(({ provider }) => provider),
    subscription: claim ? null : contact.subscription,
  };
}

export const accountEndpoints: Endpoint[] = [
  on('GET stream_plugin/me', ({ platform, caller }) => presentAccount(platform, caller)),

  on('PUT stream_plugin/me/password', async ({ platform, caller, body, request }) => {
    await limitNetwork(platform, request);
    await setPassword(platform, caller, body.password);
    return presentAccount(platform, caller);
  }),

  on('DELETE stream_plugin/me', ({ platform, caller }) => eraseOwnData(platform, caller)),

  on('POST stream_plugin/subscribe', async (call) => {
    const { company, where } = await admitForm(call);
    const { platform, body, request } = call;
    await limitAddress(platform, body.email);
    const holder = await identifyVisitor(platform, request);
    await askToSubscribe(platform, company, { email: body.email, name: body.name, ...where }, holder);
    return { mail_is_set_up: platform.mailer.kind === 'smtp' };
  }),

  on('POST stream_plugin/confirm-subscription', async ({ platform, body, request }) =>
    confirmSubscription(platform, body.token, await identifyVisitor(platform, request)),
  ),

  on('DELETE stream_plugin/me/subscription', ({ platform, caller }) =>
    platform.transaction(async () => {
      const { contact, claim } = await standingOf(platform, caller);
      if (claim) throw conflict('unverified', t('Confirm your email address first.'));
      await setSubscription(platform, contact, 'unsubscribed');
      return presentAccount(platform, caller);
    }),
  ),
];
