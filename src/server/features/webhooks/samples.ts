import type { Enquiry } from '../../../api/contract/enquiries.ts';
import type { Lead } from '../../../api/contract/insights.ts';
import type { OfferClaim } from '../../../api/contract/offers.ts';
import { enquiryConsent } from '../../../api/forms.ts';
import { ENGLISH } from '../../../api/messages.ts';
import type { Network } from '../../../api/networks.ts';
import { translatorOf } from '../../platform/languages/catalogues.ts';
import { bodyOf, type ItemPayload, type SubscriberPayload } from './payloads.ts';

const SAMPLE_TIME = '2027-03-15T09:30:00.000Z';

/** Marked as a test, so that a receiver can keep it out of its records. */
export function sampleBody({ name, sample }: { name: string; sample: object }, at = new Date(SAMPLE_TIME)): string {
  const company = { id: 'c'.repeat(24), name: 'Example Dental (fictional)', slug: 'example-dental' };
  return bodyOf(name, at, company, sample, { test: true });
}

const subscriber: SubscriberPayload = { id: 'a'.repeat(24), name: 'Sample Reader', email: 'reader@example.com' };

const liveItem: ItemPayload = {
  id: 'b'.repeat(24),
  type: 'articles',
  title: 'How often should you floss?',
  description: 'Once a day is enough, if you do it well.',
  url: 'https://dental.example/blog/how-often-should-you-floss',
  image_url: 'https://dental.example/files/floss.webp',
  services: ['Check-ups'],
  status: 'stream',
  published_on: SAMPLE_TIME,
};

const queuedItem: ItemPayload = { ...liveItem, status: 'queue', published_on: null };

const lead: Lead = {
  ...subscriber,
  phone: '(207) 555-0199',
  is_verified: false,
  since: SAMPLE_TIME,
  item: { id: liveItem.id, type: liveItem.type, title: liveItem.title },
  source: 'search',
  status: 'new',
  value: null,
  currency: 'USD',
  won_at: null,
  enquiries: 0,
  consent: { at: SAMPLE_TIME, text: 'I agree that Example Dental may keep my name and email address.' },
  subscription: null,
  sign_ups: 0,
  tags: [],
  unconfirmed_tags: [],
  downloads: 1,
};

const wonLead: Lead = { ...lead, status: 'won', value: 1250, won_at: SAMPLE_TIME };

const offerClaim: OfferClaim = {
  id: 'd'.repeat(24),
  offer: { id: 'e'.repeat(24), title: 'A free first check-up' },
  terms: 'For new patients.',
  code: 'K7QM-4XPD',
  lead: subscriber,
  claimed_at: SAMPLE_TIME,
  ends_at: null,
  has_ended: false,
  redeemed_at: null,
  redeemed_by: null,
};

const redeemedClaim: OfferClaim = { ...offerClaim, redeemed_at: SAMPLE_TIME, redeemed_by: 'Sample Client' };

const enquiry: Enquiry = {
  id: 'e'.repeat(24),
  lead_id: lead.id,
  lead_status: lead.status,
  name: lead.name,
  email: lead.email,
  phone: '(207) 555-0142',
  message: 'Do you take new patients?',
  form: { id: 'f'.repeat(24), title: 'Ask for an appointment' },
  answers: [{ id: 'd'.repeat(24), question: 'Which day suits you?', answer: '2027-03-22' }],
  item: { id: liveItem.id, title: liveItem.title },
  source: lead.source,
  consent_text: enquiryConsent(translatorOf(ENGLISH), 'Example Dental'),
  sent_at: SAMPLE_TIME,
};

const failedPost: { network: Network; account_name: string | null; problem: string | null } = {
  network: 'facebook',
  account_name: 'Example Page',
  problem: 'Facebook refused the post.',
};

export const SAMPLES = {
  enquiry,
  lead,
  wonLead,
  offerClaim,
  redeemedClaim,
  subscriber,
  liveItem,
  queuedItem,
  failedPost,
};
