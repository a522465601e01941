import { eq } from 'drizzle-orm';
import type { Platform } from '../../platform/platform.ts';
import type { Company } from '../companies/index.ts';
import { type UserRow, users } from './tables.ts';

/** Who hears from the client: the account manager that the intake names, else the item's owner, every admin, the install's owner. */
export async function managersAmong(
  { db }: Platform,
  company: Company,
  people: UserRow[],
  itemOwnerId?: string | null,
): Promise<UserRow[]> {
  // A writer cannot edit what is queued, so someone else must hear of it.
  const admins = people.filter(({ role, isWriter, passwordHash }) => role === 'admin' && !isWriter && passwordHash);
  const named = company.profile.account_manager?.toLowerCase();
  const candidates = [
    admins.filter(({ name, email }) => name.toLowerCase() === named || email === named),
    admins.filter(({ id }) => id === itemOwnerId),
    admins,
  ];
  return candidates.find((found) => found.length > 0) ?? db.select().from(users).where(eq(users.isOwner, true));
}
