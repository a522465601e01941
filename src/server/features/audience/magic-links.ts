import type { LinkSent, VisitorTokens } from '../../../api/contract/audience.ts';
import type { Visitor } from '../../http/caller.ts';
import { HOUR } from '../../platform/clock.ts';
import type { Platform } from '../../platform/platform.ts';
import { deadLink } from '../accounts/mailed-links.ts';
import type { Company } from '../companies/tables.ts';
import { changeContact, companyOf, consentGiven, contactWithId, recordActivity } from './contacts.ts';
import { mailAsCompany } from './letterhead.ts';
import { proveAddress } from './proof.ts';
import { landingPage, linkWithToken, type Whereabouts } from './return-address.ts';
import { findShown } from './shown-items.ts';
import { startSignIn } from './sign-ins.ts';
import type { Contact } from './tables.ts';
import { defineTicket } from './tickets.ts';

/** What a registration said. It counts only once the link has been used. */
interface Registration {
  name: string;
}

const magicLink = defineTicket<{ companyId: string; contactId: string; itemId?: string; registration?: Registration }>(
  'visitor magic link',
  HOUR,
);

export function linkSent({ mailer }: Platform): LinkSent {
  return { magic_link_sent: true, mail_is_set_up: mailer.kind === 'smtp' };
}

export function mailMagicLink(
  platform: Platform,
  company: Company,
  contact: Contact,
  { registration, ...where }: Whereabouts & { registration?: Registration },
): Promise<LinkSent> {
  return platform.transaction(async () => {
    const ticket = { companyId: company.id, contactId: contact.id, itemId: where.item?.id, registration };
    const url = linkWithToken(
      landingPage(platform, company, where),
      company,
      'magic',
      await magicLink.issue(platform, ticket),
    );
    await mailAsCompany(platform, company, {
      to: contact.email,
      subject: `Sign in to ${company.name}`,
      paragraphs: [where.item ? `Sign in to go on to “${where.item.title}”.` : 'Here is the link you asked for.'],
      button: { label: 'Sign in', url },
      footnote: 'The link works once, within an hour. If you did not ask for it, you need do nothing.',
    });
    return linkSent(platform);
  });
}

export function signInByLink(platform: Platform, token: string, holder?: Visitor): Promise<VisitorTokens> {
  return platform.transaction(async () => {
    const ticket = await magicLink.spend(platform, token);
    if (!ticket) throw deadLink();
    const { contactId, itemId, registration } = ticket;
    const company = await companyOf(platform, ticket);
    const contact = await proveAddress(platform, await contactWithId(platform, contactId), { holder, ...registration });
    if (registration) await changeContact(platform, contact, consentGiven(platform, company));
    const step = registration && !contact.consentedAt ? 'registered' : 'signed_in';
    await recordActivity(platform, contact, step, await findShown(platform, company, itemId));
    return startSignIn(platform, contact);
  });
}
