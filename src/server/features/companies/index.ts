// Partners, and their companies with profile and settings. Also which of them a member of staff may reach.

export { filesUrl, homeOf, hostedUrl, itemUrl, linksUrl, sharingUrl, upstreamUrl, websiteOf } from './addresses.ts';
export { agencyLetterhead, brandedUrl, presentBrand } from './agency-brand.ts';
export {
  addressOf,
  brandColor,
  gatedTypes,
  heroOf,
  letterheadOf,
  socialCardsOf,
  socialLinks,
  visibilityOf,
  visibleTypes,
} from './appearance.ts';
export { addAuthor, findAuthor, presentAuthor } from './authors.ts';
export { avoidedOf, type Rules } from './avoided.ts';
export { changeContentOf, deleteCompany, type NewCompany, onboardCompany, withCompanyLock } from './commands.ts';
export { directionsUrl } from './directions.ts';
export {
  agencyColorChanged,
  agencyLogoChanged,
  agencyRenamed,
  companyChanged,
  companyCreated,
  companyDeleted,
} from './events.ts';
export { companiesFeature } from './feature.ts';
export { addAuthorsNamed, authorNamed, removeBareAuthors } from './imported-authors.ts';
export { checkNameIsFree, nameKey } from './names.ts';
export { changePartner, createPartner, deletePartner, partnerFor, partnerOf } from './partners.ts';
export { elementAttributes, embedSnippet, presentOnboardingForm } from './presenters.ts';
export { companyAtHand, recentCompany } from './recent-companies.ts';
export { servicesOf } from './services.ts';
export { changeAvoidedPhrases, changeSettings, setBrandImage, setGoogleLocation, setHome } from './settings.ts';
export { withSettingsOf } from './shared-settings.ts';
export { isCompanySite } from './sites.ts';
export { changeStreaming, streamingOf } from './streaming.ts';
export { type Company, companies, companyIdColumn, companyNames, type MapsDestination, partners } from './tables.ts';
export {
  companiesFor,
  companyFor,
  companyNamed,
  companyOf,
  companyWithEmbedKey,
  companyWithId,
  hasCompanyNamed,
  visibleTo,
} from './tenancy.ts';
export { streamTranslator, visitorWords } from './wording.ts';
