// Contacts: their sign-in, consent, activity and attendance.

export { isGoing, takeSeat } from './attendance/sign-ups.ts';
export { addClaim, visitorRefOf } from './contacts/claims.ts';
export {
  type Arrival,
  changeContact,
  consentGiven,
  ensureContact,
  markAnnounced,
  recordActivity,
  recordOpening,
} from './contacts/contacts.ts';
export { counted } from './contacts/counted.ts';
export { eraseContact, erasedOptOuts } from './contacts/erasure.ts';
export { importContacts } from './contacts/imports.ts';
export { type StatusChange, setLeadStatus } from './contacts/lead-status.ts';
export { retractActivity } from './contacts/own-erasure.ts';
export { isFoundBy } from './contacts/search.ts';
export { SUBSCRIPTION_WORDS } from './contacts/subscription-words.ts';
export { setSubscription } from './contacts/subscriptions.ts';
export {
  leadCreated,
  leadErased,
  leadUpdated,
  nameErased,
  offerClaimed,
  offerRedeemed,
  unsubscribed,
} from './events.ts';
export { audienceFeature } from './feature.ts';
export { claimOffer } from './offers/claiming.ts';
export { findOfferClaims } from './offers/redeeming.ts';
export { callbackUrl, isSetUp, PROVIDERS } from './providers/index.ts';
export { admitForm } from './sign-in/form-limits.ts';
export { languageOfVisit } from './sign-in/language.ts';
export { identifyVisitor } from './sign-in/sign-ins.ts';
export { type Contact, claims, contactActivities, contacts, offerClaims, optOuts, signUps } from './tables.ts';
export { hasTag, tagAddresses, tagByForm, tagNamesColumn } from './tagging/contact-tags.ts';
