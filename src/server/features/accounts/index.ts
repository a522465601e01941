// Staff: users, sessions, invitations and review links.

export { overridePassword } from './credentials.ts';
export {
  accessEnded,
  accessGranted,
  adminInvited,
  adminRemoved,
  clientInvited,
  invitationAccepted,
  limitsChanged,
  twoFactorChanged,
  twoFactorRequired,
} from './events.ts';
export { accountsFeature } from './feature.ts';
export { grantOf, onboardAs } from './grants.ts';
export { findIssuer } from './issuers.ts';
export { removeClientsWithoutCompany } from './leavers.ts';
export { managersAmong } from './managers.ts';
export { knownTo } from './people.ts';
export { hasEveryCompany, isWriter, listedCompanyIds, seesCompany, staffColumns, staffOf } from './powers.ts';
export { endAccess } from './removal.ts';
export { reviewLinkFor } from './review-links.ts';
export { identifyStaff } from './sessions.ts';
export { hasAccess, isNotRemoved, memberships, secondFactors, type UserRow, users } from './tables.ts';
export { createUser, presentUser, userById } from './users.ts';
