import { and, eq, or } from 'drizzle-orm';
import type { Role, User } from '../../../api/contract/authentication.ts';
import { loginSpelling } from '../../../api/contract/email.ts';
import { msg } from '../../../api/messages.ts';
import { invalidField } from '../../http/errors.ts';
import { only } from '../../platform/database/database.ts';
import type { Platform } from '../../platform/platform.ts';
import { hashPassword } from '../../platform/security/passwords.ts';
import { partners } from '../companies/index.ts';
import { adminCompanies, hasTwoFactor, isNotRemoved, memberships, type UserRow, users } from './tables.ts';

export interface NewUser {
  partnerId: string;
  role: Role;
  name: string;
  email: string;
  username?: string;
  password?: string;
  isOwner?: boolean;
  isLimited?: boolean;
  isWriter?: boolean;
  /** For a client or a limited admin. */
  companyIds?: string[];
}

export async function createUser(platform: Platform, details: NewUser): Promise<UserRow> {
  const { db, clock } = platform;
  const { password, companyIds = [], ...fields } = details;
  const passwordHash = password === undefined ? null : await hashPassword(password);
  return platform.transaction(async () => {
    const [user] = await db
      .insert(users)
      .values({ ...fields, email: fields.email.toLowerCase(), passwordHash, createdAt: clock.now() })
      .onConflictDoNothing({ target: users.email, where: isNotRemoved })
      .returning();
    if (!user) throw addressTaken();
    for (const companyId of companyIds) await db.insert(companyListOf(user)).values({ userId: user.id, companyId });
    return user;
  });
}

/** The table that lists this person's companies. */
export function companyListOf({ role }: Pick<UserRow, 'role'>): typeof memberships | typeof adminCompanies {
  return role === 'client' ? memberships : adminCompanies;
}

export function addressTaken(): Error {
  return invalidField('email', msg('Someone already has an account with this address.'), 'taken');
}

export async function userById({ db }: Platform, userId: string): Promise<UserRow> {
  return only(await db.select().from(users).where(eq(users.id, userId)));
}

/** `login` is an address or a username. Only addresses hold an @, so it can match one user at most. */
export async function findByLogin({ db }: Platform, login: string): Promise<UserRow | undefined> {
  const name = loginSpelling(login);
  const [user] = await db
    .select()
    .from(users)
    .where(and(isNotRemoved, or(eq(users.email, name), eq(users.username, name))));
  return user;
}

/** For a query that joins `partners`. */
export const userColumns = {
  id: users.id,
  name: users.name,
  email: users.email,
  username: users.username,
  role: users.role,
  is_owner: users.isOwner,
  is_limited: users.isLimited,
  is_writer: users.isWriter,
  has_two_factor: hasTwoFactor,
  partner_id: partners.id,
  partner_name: partners.name,
};

export async function presentUser({ db }: Platform, userId: string): Promise<User> {
  return only(
    await db
      .select(userColumns)
      .from(users)
      .innerJoin(partners, eq(partners.id, users.partnerId))
      .where(eq(users.id, userId)),
  );
}
