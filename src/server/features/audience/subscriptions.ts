import { and, eq, gt, isNull, lt, notExists } from 'drizzle-orm';
import type { Subscription } from '../../../api/contract/audience.ts';
import type { Visitor } from '../../http/caller.ts';
import { DAY, fromNow } from '../../platform/clock.ts';
import type { Platform } from '../../platform/platform.ts';
import { deadLink } from '../accounts/mailed-links.ts';
import type { Company } from '../companies/tables.ts';
import type { ItemHead } from '../content/tables.ts';
import { changeContact, companyOf, contactWithId, ensureContact, makeLead, recordActivity } from './contacts.ts';
import { eraseContact, forgetOptOut } from './erasure.ts';
import { mailAsCompany } from './letterhead.ts';
import { proveAddress } from './proof.ts';
import { landingPage, linkWithToken, type Whereabouts } from './return-address.ts';
import { findShown } from './shown-items.ts';
import { type Contact, contacts, visitorTickets } from './tables.ts';
import { defineTicket } from './tickets.ts';

const confirmation = defineTicket<{ companyId: string; contactId: string; itemId?: string; name?: string }>(
  'subscription confirmation',
  7 * DAY,
);

const UNCONFIRMED_KEPT_FOR = 30 * DAY;
const MOST_ERASED_AT_ONCE = 500;

/** Changes the status and records the step. */
export async function setSubscription(
  platform: Platform,
  contact: Contact,
  subscription: Subscription,
  item?: ItemHead,
): Promise<Contact> {
  if (contact.subscription === subscription) return contact;
  await recordActivity(platform, contact, subscription === 'pending' ? 'asked_to_subscribe' : subscription, item);
  return changeContact(platform, contact, { subscription, subscriptionChangedAt: platform.clock.now() });
}

/** Anyone may have typed the address, so a status that it already has stays until the link is used. */
export function askToSubscribe(
  platform: Platform,
  company: Company,
  { email, name, ...where }: Whereabouts & { email: string; name?: string },
): Promise<void> {
  const { item } = where;
  return platform.transaction(async () => {
    const { contact } = await ensureContact(platform, company, { email, name, item, source: 'newsletter' });
    if (!contact.subscription) await setSubscription(platform, contact, 'pending', item);
    const ticket = { companyId: company.id, contactId: contact.id, itemId: item?.id, name };
    const token = await confirmation.issue(platform, ticket);
    await mailAsCompany(platform, company, {
      to: email,
      subject: `Confirm your subscription to ${company.name}`,
      heading: 'One step to go',
      paragraphs: [`Confirm that you would like the newsletter of ${company.name} at this address.`],
      button: {
        label: 'Confirm',
        url: linkWithToken(landingPage(platform, company, where), company, 'subscribe', token),
      },
      footnote: 'The link works for seven days. If you did not ask for this, you need do nothing.',
    });
  });
}

export function confirmSubscription(platform: Platform, token: string, holder?: Visitor): Promise<void> {
  return platform.transaction(async () => {
    const ticket = await confirmation.spend(platform, token);
    if (!ticket) throw deadLink();
    const unproved = await contactWithId(platform, ticket.contactId);
    const contact = await proveAddress(platform, unproved, { holder, name: ticket.name });
    const item = await findShown(platform, await companyOf(platform, ticket), ticket.itemId);
    await makeLead(platform, contact.id, item?.id);
    await setSubscription(platform, contact, 'subscribed', item);
    await forgetOptOut(platform, contact);
  });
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
              .from(visitorTickets)
              .where(and(eq(visitorTickets.contactId, contacts.id), gt(visitorTickets.expiresAt, clock.now()))),
          ),
        ),
      )
      .limit(MOST_ERASED_AT_ONCE)
      .for('update', { skipLocked: true });
    for (const { id } of forgotten) await eraseContact(platform, id);
  });
}
