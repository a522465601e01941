export const visitorSignInSettings = {};
