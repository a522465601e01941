import { and, eq, inArray } from 'drizzle-orm';
import { STAFF_LANGUAGE } from '../../platform/languages/current.ts';
import type { Platform } from '../../platform/platform.ts';
import { companies } from '../companies/index.ts';
import { memberships, type UserRow } from './tables.ts';

/** For mail about an account. A client reads the language of their first company, or of the first of `companyIds`. */
export async function languageOfUser({ db }: Platform, user: UserRow, companyIds?: string[]): Promise<string> {
  if (user.role === 'admin') return STAFF_LANGUAGE;
  const found = await db
    .select({ name: companies.name, language: companies.language })
    .from(memberships)
    .innerJoin(companies, eq(companies.id, memberships.companyId))
    .where(and(eq(memberships.userId, user.id), companyIds && inArray(companies.id, companyIds)));
  // In the order of the dashboard's list.
  const [first] = found.sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
  return first?.language ?? STAFF_LANGUAGE;
}
