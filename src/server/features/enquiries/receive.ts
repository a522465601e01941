import { and, eq, gt } from 'drizzle-orm';
import type { Answer, Form } from '../../../api/contract/forms.ts';
import { enquiryConsent } from '../../../api/forms.ts';
import type { Visitor } from '../../http/caller.ts';
import { fromNow, HOUR } from '../../platform/clock.ts';
import { actingAs, recordEvent } from '../../platform/events/events.ts';
import type { Platform } from '../../platform/platform.ts';
import {
  type Arrival,
  addClaim,
  changeContact,
  contactActivities,
  ensureContact,
  recordActivity,
  setLeadStatus,
  tagByForm,
  visitorRefOf,
} from '../audience/index.ts';
import type { Company } from '../companies/index.ts';
import { streamTranslator } from '../companies/index.ts';
import { countEnquiries } from './enquiries.ts';
import { enquiryCreated } from './events.ts';
import { enquiries } from './tables.ts';

/** The same words from the same address within this time are a resend, as after a lost reply or a reload. */
const RESENT_WITHIN = HOUR;

interface Received extends Arrival {
  name: string;
  phone: string;
  message: string;
  form: Form;
  answers: Answer[];
  /** Who is signed in on the browser that sent it. */
  holder?: Visitor;
}

/** Keeps an enquiry, and makes its sender a lead. Resolves to its id, or to nothing if it is a resend. */
export function recordEnquiry(platform: Platform, company: Company, received: Received): Promise<string | undefined> {
  const { db, clock } = platform;
  const { name, phone, message, form, answers, holder, ...arrival } = received;
  return platform.transaction(async () => {
    const { contact } = await ensureContact(platform, company, arrival);
    const isSame = and(
      eq(contactActivities.contactId, contact.id),
      gt(contactActivities.at, fromNow(clock, -RESENT_WITHIN)),
      eq(enquiries.formId, form.id),
      eq(enquiries.name, name),
      eq(enquiries.phone, phone),
      eq(enquiries.message, message),
      eq(enquiries.answers, answers),
    );
    if (await countEnquiries(platform, isSame)) return undefined;

    // Anyone can type any address, so this is a claim, which replaces nothing that is known.
    const consentText = enquiryConsent(streamTranslator(company), company.name);
    const claim = await addClaim(platform, contact, {
      name,
      passwordHash: null,
      consentedAt: clock.now(),
      consentText,
    });
    const sender = visitorRefOf(contact, claim.id);
    const id = await recordActivity(platform, sender, 'enquired', arrival.item, arrival.channel);
    const said = { name, phone, message, answers, consentText, formId: form.id, formTitle: form.title };
    await db.insert(enquiries).values({ id, companyId: company.id, ...said });
    const isOwner = holder?.contactId === contact.id && !holder.claimId;
    await tagByForm(platform, isOwner ? holder : sender, form.id);

    const asVisitor = actingAs(platform, { kind: 'visitor', id: contact.id });
    if (contact.leadStatus !== 'won') await setLeadStatus(asVisitor, contact, { status: 'new' });
    // The mail about the enquiry takes the place of the one about a new lead.
    if (!contact.announcedAt) await changeContact(platform, contact, { announcedAt: clock.now() });
    await recordEvent(asVisitor, enquiryCreated, { companyId: company.id, contactId: contact.id }, { enquiryId: id });
    return id;
  });
}
