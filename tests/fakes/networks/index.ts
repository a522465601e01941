import { facebook, facebookSettings } from './facebook.ts';
import { gbp, gbpSettings } from './gbp.ts';
import { instagram } from './instagram.ts';
import { linkedin, linkedinSettings } from './linkedin.ts';
import { twitter, twitterSettings } from './twitter.ts';

export const fakes = { facebook, instagram, linkedin, twitter, gbp };

/** App keys, with every base address on this machine. */
export const fakeNetworkSettings = { ...facebookSettings, ...linkedinSettings, ...twitterSettings, ...gbpSettings };

/** Leaves each network empty, with one account to connect. */
export function resetFakes(): void {
  for (const fake of Object.values(fakes)) fake.reset().accounts.push({ id: '101', name: 'Mill Bakery' });
}
