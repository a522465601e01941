import { eq, or } from 'drizzle-orm';
import type { Role, User } from '../../../api/contract/authentication.ts';
import { invalidField } from '../../http/errors.ts';
import { only } from '../../platform/database/database.ts';
import { hashPassword, passwordMatches } from '../../platform/passwords.ts';
import type { Platform } from '../../platform/platform.ts';
import { partners } from '../companies/tables.ts';
import { memberships, type UserRow, users } from './tables.ts';

export interface NewUser {
  partnerId: string;
  role: Role;
  name: string;
  email: string;
  username?: string;
  password?: string;
  isOwner?: boolean;
  /** For a client. */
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
      .onConflictDoNothing({ target: users.email })
      .returning();
    if (!user) throw invalidField('email', 'Someone already has an account with this address.', 'taken');
    for (const companyId of companyIds) await db.insert(memberships).values({ userId: user.id, companyId });
    return user;
  });
}

export async function findByCredentials(
  { db }: Platform,
  login: string,
  password: string,
): Promise<UserRow | undefined> {
  const name = login.trim().toLowerCase();
  const [user] = await db
    .select()
    .from(users)
    .where(or(eq(users.email, name), eq(users.username, name)));
  return (await passwordMatches(user?.passwordHash, password)) ? user : undefined;
}

export async function presentUser({ db }: Platform, userId: string): Promise<User> {
  return only(
    await db
      .select({
        id: users.id,
        name: users.name,
        email: users.email,
        username: users.username,
        role: users.role,
        is_owner: users.isOwner,
        partner_id: partners.id,
        partner_name: partners.name,
      })
      .from(users)
      .innerJoin(partners, eq(partners.id, users.partnerId))
      .where(eq(users.id, userId)),
  );
}
