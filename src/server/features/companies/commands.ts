import { eq, sql } from 'drizzle-orm';
import type { Profile } from '../../../api/contract/onboarding.ts';
import { notFound } from '../../http/errors.ts';
import { only } from '../../platform/database/database.ts';
import { forgetEvents, recordEvent } from '../../platform/events/events.ts';
import { removeFiles } from '../../platform/files/remove-files.ts';
import { companyFolder } from '../../platform/files/stored-image.ts';
import type { Platform } from '../../platform/platform.ts';
import { companyCreated, companyDeleted } from './events.ts';
import { languageNamed } from './languages.ts';
import { checkNameIsFree, freeCompanySlug, reserveNames } from './names.ts';
import { forgetOnCommit } from './recent-companies.ts';
import { keepNamesReserved } from './reserved-names.ts';
import { type Company, companies } from './tables.ts';

export interface NewCompany
  extends Partial<Pick<Company, 'currency' | 'contentVisibility' | 'streaming' | 'avoidedPhrases'>> {
  id?: string;
  partnerId: string;
  name: string;
  timeZone?: string;
  language?: string;
  profile?: Profile;
  isSample?: boolean;
}

export function onboardCompany(platform: Platform, details: NewCompany): Promise<Company> {
  return platform.transaction(async () => {
    await checkNameIsFree(platform, details.name);
    const slug = await freeCompanySlug(platform, details.name);
    const now = platform.clock.now();
    const values = { ...details, language: languageNamed(details.language), slug, createdAt: now, updatedAt: now };
    const company = only(await platform.db.insert(companies).values(values).returning());
    await reserveNames(platform, company.id, [company.name, company.slug]);
    await recordEvent(platform, companyCreated, { companyId: company.id }, {});
    return company;
  });
}

export function deleteCompany(platform: Platform, company: Company): Promise<void> {
  return platform.transaction(async () => {
    await keepNamesReserved(platform, company);
    await platform.db.delete(companies).where(eq(companies.id, company.id));
    forgetOnCommit(platform, company.id);
    await platform.jobs.enqueue(removeFiles, { paths: [companyFolder(company.id)] });
    await forgetEvents(platform, { companyId: company.id });
    const { partnerId, isSample, name } = company;
    await recordEvent(platform, companyDeleted, { companyId: null, partnerId }, { partnerId, isSample, name });
  });
}

/**
 * The transaction for any change to what a company shows. It locks the company, so `work` can check and then write
 * without a race, and outdates the cached public replies unless the change is only to a draft.
 */
export function changeContentOf<Result>(
  platform: Platform,
  companyId: string,
  work: (company: Company) => Promise<Result>,
  { isPublic = true } = {},
): Promise<Result> {
  return platform.transaction(async () => {
    const [company] = await platform.db
      .update(companies)
      .set({
        contentVersion: sql`${companies.contentVersion} + 1`,
        publicVersion: isPublic ? sql`${companies.publicVersion} + 1` : undefined,
      })
      .where(eq(companies.id, companyId))
      .returning();
    if (!company) throw notFound('Company');
    forgetOnCommit(platform, companyId);
    return work(company);
  });
}

/** Takes the same lock as `changeContentOf`, without invalidating cached replies. */
export function withCompanyLock<Result>(
  platform: Platform,
  companyId: string,
  work: () => Promise<Result>,
): Promise<Result> {
  const { db } = platform;
  return platform.transaction(async () => {
    await db.select({ id: companies.id }).from(companies).where(eq(companies.id, companyId)).for('no key update');
    return work();
  });
}
