import { eq } from 'drizzle-orm';
import type { BrandImage } from '../../../api/branding.ts';
import type { Profile } from '../../../api/contract/onboarding.ts';
import type { HeroSettings, SettingsChanges } from '../../../api/contract/settings.ts';
import type { Home } from '../../../api/homes.ts';
import { InvalidInput } from '../../http/errors.ts';
import { only } from '../../platform/database/database.ts';
import { recordEvent } from '../../platform/events/events.ts';
import { removeFiles } from '../../platform/files/remove-files.ts';
import { imageFolder, type StoredImage, storeImage } from '../../platform/files/stored-image.ts';
import type { ProcessedImage } from '../../platform/images/process-image.ts';
import type { Platform } from '../../platform/platform.ts';
import { changeContentOf } from './commands.ts';
import { companyChanged } from './events.ts';
import { languageNamed } from './languages.ts';
import { checkNameIsFree, reserveNames } from './names.ts';
import { scheduleStamp } from './streaming.ts';
import { type Company, companies, type MapsDestination } from './tables.ts';

/** `changesTo` sees the row under its lock, so two people who change different fields both keep their work. */
export function updateCompany(
  platform: Platform,
  companyId: string,
  changesTo: (company: Company) => Promise<Partial<Company>>,
): Promise<Company> {
  return changeContentOf(platform, companyId, async (company) => {
    const now = platform.clock.now();
    const asked = await changesTo(company);
    const after = {
      ...company,
      timeZone: asked.timeZone ?? company.timeZone,
      language: asked.language ?? company.language,
      profile: asked.profile ?? company.profile,
      contentVisibility: asked.contentVisibility ?? company.contentVisibility,
      avoidedPhrases: asked.avoidedPhrases ?? company.avoidedPhrases,
    };
    const changes = { ...asked, ...scheduleStamp(company, after, now), updatedAt: now };
    await recordEvent(platform, companyChanged, { companyId }, {});
    return only(await platform.db.update(companies).set(changes).where(eq(companies.id, companyId)).returning());
  });
}

export function changeAvoidedPhrases(
  platform: Platform,
  companyId: string,
  avoidedPhrases: string[],
): Promise<Company> {
  return updateCompany(platform, companyId, async () => ({ avoidedPhrases }));
}

/** Where the connected Google location is. */
export function setGoogleLocation(
  platform: Platform,
  companyId: string,
  gbpPlace: MapsDestination | null,
): Promise<Company> {
  return updateCompany(platform, companyId, async () => ({ gbpPlace }));
}

/** Former names keep working after a rename. The slug never changes. */
export function changeProfile(
  platform: Platform,
  companyId: string,
  changes: Profile & { new_company_name?: string; time_zone?: string; language?: string },
): Promise<Company> {
  const { new_company_name: name, time_zone, language, ...answers } = changes;
  return updateCompany(platform, companyId, async ({ profile }) => {
    if (name !== undefined) {
      await checkNameIsFree(platform, name, companyId);
      await reserveNames(platform, companyId, [name]);
    }
    return { name, timeZone: time_zone, language: languageNamed(language), profile: { ...profile, ...answers } };
  });
}

export function changeSettings(platform: Platform, companyId: string, changes: SettingsChanges): Promise<Company> {
  const {
    time_zone,
    language,
    wording,
    currency,
    disclaimer,
    sites,
    gbp_url,
    hero_settings,
    content_visibility,
    social_cards,
    menu_links,
    ...answers
  } = changes;
  return updateCompany(platform, companyId, async (company) => ({
    timeZone: time_zone,
    language: languageNamed(language),
    wording: Object.fromEntries(Object.entries({ ...company.wording, ...wording }).filter(([, text]) => text)),
    currency,
    disclaimer,
    sites,
    gbpUrl: gbp_url,
    menuLinks: menu_links,
    heroSettings: withWholeButton({ ...company.heroSettings, ...hero_settings }),
    contentVisibility: { ...company.contentVisibility, ...content_visibility },
    socialCards: { ...company.socialCards, ...social_cards },
    profile: { ...company.profile, ...answers },
  }));
}

function withWholeButton(hero: Partial<HeroSettings>): Partial<HeroSettings> {
  if (Boolean(hero.button_label) === Boolean(hero.button_url)) return hero;
  const [field, msg] = hero.button_label
    ? ['button_url', 'Say where the button leads, or clear its label.']
    : ['button_label', 'Give the button a label, or clear its link.'];
  throw new InvalidInput([{ loc: ['body', 'hero_settings', field], msg, type: 'missing' }]);
}

export async function setBrandImage(
  platform: Platform,
  companyId: string,
  kind: BrandImage,
  picture: ProcessedImage,
): Promise<Company> {
  const image = await storeImage(platform, imageFolder(companyId, kind), picture);
  return swapImage(platform, companyId, kind, image);
}

export function removeBrandImage(platform: Platform, companyId: string, kind: BrandImage): Promise<Company> {
  return swapImage(platform, companyId, kind, undefined);
}

function swapImage(platform: Platform, companyId: string, kind: BrandImage, image?: StoredImage): Promise<Company> {
  return updateCompany(platform, companyId, async ({ images }) => {
    const replaced = images[kind];
    if (replaced) await platform.jobs.enqueue(removeFiles, { paths: [replaced.folder] });
    return { images: { ...images, [kind]: image } };
  });
}

/** Only for a home that has been verified. */
export function setHome(platform: Platform, companyId: string, home: Home | null): Promise<Company> {
  return updateCompany(platform, companyId, async () => ({ home }));
}
