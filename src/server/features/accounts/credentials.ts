import { eq, or } from 'drizzle-orm';
import { loginSpelling } from '../../../api/contract/email.ts';
import { msg } from '../../../api/messages.ts';
import type { Staff } from '../../http/caller.ts';
import { deadLink, HttpError, invalidField } from '../../http/errors.ts';
import { RATES } from '../../http/limits.ts';
import { throttle } from '../../http/throttle.ts';
import type { Database } from '../../platform/database/database.ts';
import { errorCode } from '../../platform/install/startup-error.ts';
import type { Platform } from '../../platform/platform.ts';
import { hashPassword, passwordMatches } from '../../platform/security/passwords.ts';
import { announceAcceptance } from './acceptance.ts';
import { type MailedLink, newEmailLink } from './mailed-links.ts';
import { mailChangeNotice, mailNewEmailLink } from './mails.ts';
import { spendCode } from './second-factor.ts';
import { endSessionsOf, startSession } from './sessions.ts';
import { type SessionRow, secondFactors, type UserRow, users } from './tables.ts';
import { addressTaken, findByLogin, userById } from './users.ts';

const UNIQUE_VIOLATION = '23505';

/** Every attempt is counted before it is checked, so that guesses sent together cannot outrun the limit. */
export async function checkCredentials(
  platform: Platform,
  { email: login, password }: { email: string; password: string },
  network: string,
): Promise<UserRow> {
  const counted = [
    await throttle(platform, RATES.wrongPasswordsFromNetwork, network),
    await throttle(platform, RATES.wrongPasswords, `${network} ${loginSpelling(login)}`),
  ];
  const user = await findByLogin(platform, login);
  if (!(await passwordMatches(user?.passwordHash, password)) || !user) {
    throw new HttpError(401, 'wrong_credentials', msg('Username or password is incorrect'));
  }
  for (const forgive of counted) await forgive();
  return user;
}

/** Asks for the password again, so that access to a signed-in browser is not enough to take over the account. */
export async function confirmPassword(platform: Platform, staff: Staff, password: string): Promise<UserRow> {
  const forgive = await throttle(platform, RATES.wrongPasswords, staff.userId);
  const user = await userById(platform, staff.userId);
  if (!(await passwordMatches(user.passwordHash, password))) {
    throw invalidField('current_password', msg('This is not your current password.'));
  }
  await forgive();
  return user;
}

export async function changePassword(platform: Platform, user: UserRow, password: string, keep = ''): Promise<void> {
  const passwordHash = await hashPassword(password);
  await platform.transaction(async () => {
    await platform.db.update(users).set({ passwordHash }).where(eq(users.id, user.id));
    await endSessionsOf(platform, user.id, keep);
    await mailChangeNotice(platform, user, 'password');
  });
}

/** Uses up an invitation or reset link, sets the password, and replaces all of the user's sessions with a new one. */
export async function setPasswordByLink(
  platform: Platform,
  link: MailedLink,
  { token, password, name, code }: { token: string; password: string; name?: string; code?: string },
): Promise<SessionRow> {
  // Checked before the slow hashing, and again under the lock.
  const proof = await link.read(platform, token);
  if (!proof) throw deadLink();
  await spendCode(platform, proof.user, code);
  const passwordHash = await hashPassword(password);
  return platform.transaction(async () => {
    const { user } = (await link.read(platform, token)) ?? {};
    if (!user) throw deadLink();
    await platform.db.update(users).set({ passwordHash, name }).where(eq(users.id, user.id));
    await endSessionsOf(platform, user.id);
    if (!user.passwordHash) await announceAcceptance(platform, { ...user, name: name ?? user.name });
    return startSession(platform, user.id, false);
  });
}

export async function requestNewEmail(platform: Platform, user: UserRow, email: string): Promise<void> {
  if (await findByLogin(platform, email)) throw addressTaken();
  await mailNewEmailLink(platform, user, email);
}

export function confirmNewEmail(platform: Platform, token: string): Promise<string> {
  return platform.transaction(async () => {
    const proof = await newEmailLink.read(platform, token);
    if (!proof) throw deadLink();
    await changeUnique(platform, proof.user.id, { email: proof.email }, addressTaken());
    await mailChangeNotice(platform, proof.user, 'address');
    return proof.email;
  });
}

export async function changeProfile(
  platform: Platform,
  userId: string,
  { name, username }: { name?: string; username?: string },
): Promise<void> {
  if (name === undefined && username === undefined) return;
  const taken = invalidField('username', msg('Someone already has this username.'), 'taken');
  await changeUnique(platform, userId, { name, username: username === '' ? null : username }, taken);
}

async function changeUnique({ db }: Platform, userId: string, changes: Partial<UserRow>, taken: Error): Promise<void> {
  try {
    await db.update(users).set(changes).where(eq(users.id, userId));
  } catch (error) {
    throw errorCode(error) === UNIQUE_VIOLATION ? taken : error;
  }
}

/** For the command line. Sets the password and ends the user's sessions. Undefined if nobody has that login. */
export async function overridePassword(
  database: Database,
  login: string,
  { password, removeTwoFactor }: { password: string; removeTwoFactor: boolean },
): Promise<{ email: string; hasTwoFactor: boolean } | undefined> {
  const { db } = database;
  const passwordHash = await hashPassword(password);
  return database.transaction(async () => {
    const [user] = await db
      .update(users)
      .set({ passwordHash })
      .where(or(eq(users.email, login), eq(users.username, login)))
      .returning({ id: users.id, email: users.email });
    if (!user) return undefined;
    await endSessionsOf(database, user.id);
    const isTheirs = eq(secondFactors.userId, user.id);
    if (removeTwoFactor) await db.delete(secondFactors).where(isTheirs);
    return { email: user.email, hasTwoFactor: (await db.$count(secondFactors, isTheirs)) > 0 };
  });
}
