import { and, eq, gt, isNull, lt, notExists } from 'drizzle-orm';
import type { Subscription } from '../../../../api/contract/audience.ts';
import type { Reply } from '../../../../api/contract/index.ts';
import type { Visitor } from '../../../http/caller.ts';
import { deadLink, HttpError } from '../../../http/errors.ts';
import { DAY, fromNow } from '../../../platform/clock.ts';
import { recordEvent } from '../../../platform/events/events.ts';
import { t } from '../../../platform/languages/current.ts';
import type { Platform } from '../../../platform/platform.ts';
import { type Company, companyOf } from '../../companies/index.ts';
import { findShown, type ItemHead } from '../../content/index.ts';
import { unsubscribed } from '../events.ts';
import { defineOneTimeToken } from '../sign-in/one-time-tokens.ts';
import { proveAddress } from '../sign-in/proof.ts';
import { landingPage, linkWithToken, type VisitorPosition } from '../sign-in/return-address.ts';
import { startSignIn } from '../sign-in/sign-ins.ts';
import { type Contact, contacts, oneTimeTokens } from '../tables.ts';
import { visitorRefOf } from './claims.ts';
import { changeContact, contactWithId, ensureContact, makeLead, recordActivity, recordOnce } from './contacts.ts';
import { eraseContact, forgetOptOut } from './erasure.ts';
import { mailAsCompany } from './mail.ts';

const confirmation = defineOneTimeToken<{ companyId: string; contactId: string; itemId?: string; name?: string }>(
  'subscription confirmation',
  7 * DAY,
);

/** Replaces a used confirmation token, so that a second click is told "already confirmed". */
const receipt = defineOneTimeToken<{ companyId: string; contactId: string }>('subscription receipt', 7 * DAY);

const UNCONFIRMED_KEPT_FOR = 30 * DAY;
const MOST_ERASED_AT_ONCE = 500;

/** Changes the status and records the activity. Call it in a transaction. */
export async function setSubscription(
  platform: Platform,
  contact: Contact,
  subscription: Subscription,
  item?: ItemHead,
): Promise<Contact> {
  if (contact.subscription === subscription) return contact;
  await recordActivity(platform, contact, subscription === 'pending' ? 'asked_to_subscribe' : subscription, item);
  if (subscription === 'unsubscribed') {
    await recordEvent(platform, unsubscribed, { companyId: contact.companyId, contactId: contact.id }, {});
  }
  return changeContact(platform, contact, { subscription, subscriptionChangedAt: platform.clock.now() });
}

/** Anyone may have typed the address, so a status that it already has stays until the link is used. */
export function askToSubscribe(
  platform: Platform,
  company: Company,
  { email, name, ...where }: VisitorPosition & { email: string; name?: string },
  holder?: Visitor,
): Promise<void> {
  const { item, channel } = where;
  return platform.transaction(async () => {
    const { contact } = await ensureContact(platform, company, { email, name, item, channel, source: 'newsletter' });
    const asker = holder?.contactId === contact.id ? holder : visitorRefOf(contact);
    // Record who asked, so that erasing a claim removes the request only if that claim made it.
    if ((contact.subscription ?? 'pending') === 'pending')
      await recordOnce(platform, asker, 'asked_to_subscribe', item);
    if (!contact.subscription) {
      await changeContact(platform, contact, { subscription: 'pending', subscriptionChangedAt: platform.clock.now() });
    }
    const request = { companyId: company.id, contactId: contact.id, itemId: item?.id, name };
    const token = await confirmation.issue(platform, request);
    await mailAsCompany(platform, company, () => ({
      to: email,
      claimId: asker.claimId,
      subject: t('Confirm your subscription to {company}', { company: company.name }),
      heading: t('One step to go'),
      paragraphs: [
        t('Confirm that you would like the newsletter of {company} at this address.', { company: company.name }),
      ],
      button: {
        label: t('Confirm'),
        url: linkWithToken(landingPage(platform, company, where), company, 'subscribe', token),
      },
      footnote: t('The link works for seven days. If you did not ask for this, you need do nothing.'),
    }));
  });
}

/** If verifying removes a password or provider link, the visitor is signed in so that they can set up a new one. */
export function confirmSubscription(
  platform: Platform,
  token: string,
  holder?: Visitor,
): Promise<Reply<'POST stream_plugin/confirm-subscription'>> {
  return platform.transaction(async () => {
    const request = await confirmation.spend(platform, token);
    if (!request) throw await refusalOf(platform, token);
    await receipt.issue(platform, request, token);
    const unproved = await contactWithId(platform, request.contactId);
    const { contact, removed } = await proveAddress(platform, unproved, { holder, name: request.name });
    const item = await findShown(platform, await companyOf(platform, request), request.itemId);
    await makeLead(platform, contact.id, item?.id);
    await setSubscription(platform, contact, 'subscribed', item);
    if (contact.subscription !== 'subscribed')
      await changeContact(platform, contact, { optedInAt: platform.clock.now() });
    await forgetOptOut(platform, contact);
    const lostAWayIn = removed.password_removed || removed.providers_removed.length > 0;
    return { ...removed, ...(lostAWayIn && (await startSignIn(platform, visitorRefOf(contact)))) };
  });
}

/** The error for a used or invalid token. Throwing it rolls the transaction back, so the receipt token is not spent. */
async function refusalOf(platform: Platform, token: string): Promise<HttpError> {
  const used = await receipt.spend(platform, token);
  const holds = used && (await contactWithId(platform, used.contactId)).subscription === 'subscribed';
  return holds ? new HttpError(410, 'already_subscribed', t('This subscription is confirmed already.')) : deadLink();
}

/** Erases addresses that were only ever typed into the subscription form, once no mailed link can still confirm them. */
export async function forgetUnconfirmed(platform: Platform): Promise<void> {
  const { db, clock } = platform;
  await platform.transaction(async () => {
    const forgotten = await db
      .select({ id: contacts.id })
      .from(contacts)
      .where(
        and(
          eq(contacts.subscription, 'pending'),
          eq(contacts.source, 'newsletter'),
          isNull(contacts.leadSince),
          isNull(contacts.verifiedAt),
          lt(contacts.subscriptionChangedAt, fromNow(clock, -UNCONFIRMED_KEPT_FOR)),
          notExists(
            db
              .select()
              .from(oneTimeTokens)
              .where(and(eq(oneTimeTokens.contactId, contacts.id), gt(oneTimeTokens.expiresAt, clock.now()))),
          ),
        ),
      )
      .limit(MOST_ERASED_AT_ONCE)
      .for('update', { skipLocked: true });
    for (const { id } of forgotten) await eraseContact(platform, id);
  });
}
