import { facebook, facebookSettings } from './facebook.ts';
import { gbp, gbpSettings } from './gbp.ts';
import { instagram } from './instagram.ts';
import { linkedin, linkedinSettings } from './linkedin.ts';
import { twitter, twitterSettings } from './twitter.ts';

export const fakes = { facebook, instagram, linkedin, twitter, gbp };

/** The networks whose posts carry a link and need no picture. Instagram has tests of its own. */
export const linkingNetworks = ['facebook', 'linkedin', 'twitter', 'gbp'];

/** App keys, with every base address on this machine. */
export const fakeNetworkSettings = { ...facebookSettings, ...linkedinSettings, ...twitterSettings, ...gbpSettings };

/** Leaves each network empty, with one account to connect. */
export function resetFakes(): void {
  for (const fake of Object.values(fakes)) fake.reset().accounts.push({ id: '101', name: 'Mill Bakery' });
}
