import { and, eq, gt, inArray, sql } from 'drizzle-orm';
import type { Role } from '../../../api/contract/authentication.ts';
import type { Person } from '../../../api/contract/people.ts';
import type { Staff } from '../../http/caller.ts';
import { notFound } from '../../http/errors.ts';
import { DAY, fromNow } from '../../platform/clock.ts';
import { recordEvent } from '../../platform/events/events.ts';
import { events } from '../../platform/events/tables.ts';
import type { Platform } from '../../platform/platform.ts';
import type { Company } from '../companies/index.ts';
import { adminInvited, clientInvited } from './events.ts';
import { changeAccessIn, checkCovers, grantOf, listCompanies } from './grants.ts';
import { checkFitsRole, idsWithin, noCompany } from './limits.ts';
import { mailInvitation } from './mails.ts';
import { personFor, presentPerson } from './people.ts';
import { isNotRemoved, type UserRow, users } from './tables.ts';
import { createUser, findByLogin } from './users.ts';

export interface Invitee {
  partnerId: string;
  role: Role;
  email: string;
  name?: string;
  isWriter?: boolean;
  /** Without them, an admin gets all that the inviter has. */
  companies?: Company[];
}

const REPEATABLE_FOR = DAY;

/** An invitation may add no row but its event, as when it is sent again, so that is where a repeat finds it. */
export async function findInvited(
  platform: Platform,
  inviter: Staff,
  { invitationId, email }: { invitationId: string; email: string },
): Promise<Person | undefined> {
  const user = await findByLogin(platform, email);
  if (!user) return undefined;
  const isThisInvitation = and(
    gt(events.at, fromNow(platform.clock, -REPEATABLE_FOR)),
    inArray(events.name, [adminInvited.name, clientInvited.name]),
    sql`${events.data} @> ${JSON.stringify({ invitationId, userId: user.id })}::jsonb`,
  );
  if ((await platform.db.$count(events, isThisInvitation)) === 0) return undefined;
  return presentPerson(platform, inviter, await personFor(platform, inviter, user.id));
}

/** If the partner already has this client, the companies are added to their existing account. */
export function invitePerson(
  platform: Platform,
  inviter: Staff,
  invitee: Invitee,
  invitationId: string,
): Promise<Person> {
  const { partnerId, role, email, companies, isWriter = false } = invitee;
  checkFitsRole(role, isWriter);
  return changeAccessIn(platform, partnerId, inviter, async (own) => {
    const isLimited = role === 'admin' && (companies !== undefined || own.isLimited);
    const companyIds = companies ? idsWithin(partnerId, companies) : isLimited ? own.companyIds : [];
    checkCovers(own, { role, isLimited, isWriter, companyIds });

    const known = await findByLogin(platform, email);
    const isOwnClient = role === 'client' && known?.role === 'client' && known.partnerId === partnerId;
    const name = invitee.name || email.replace(/@.*/, '');
    const user = isOwnClient
      ? known
      : await createUser(platform, { partnerId, role, email, name, isLimited, isWriter });
    if (companyIds.length === 0 && (isLimited || role === 'client')) throw noCompany();
    const { companyIds: before } = await grantOf(platform, user.id);
    await listCompanies(platform, user, before, [...before, ...companyIds]);
    return sendInvitation(platform, inviter, user, invitationId, companyIds);
  });
}

/** `about` narrows which of a client's companies log it. */
export function sendInvitation(
  platform: Platform,
  inviter: Staff,
  user: UserRow,
  invitationId: string,
  about?: string[],
): Promise<Person> {
  const { id: userId, partnerId } = user;
  return changeAccessIn(platform, partnerId, inviter, async (own) => {
    const grant = await grantOf(platform, userId);
    checkCovers(own, grant);
    // A repeat may have waited for the lock while the first call held it.
    const earlier = await findInvited(platform, inviter, { invitationId, email: user.email });
    if (earlier) return earlier;
    const [invited] = await platform.db
      .update(users)
      .set({ invitedBy: inviter.userId, standing: 'current' })
      .where(and(eq(users.id, userId), isNotRemoved))
      .returning();
    if (!invited) throw notFound('Person');
    const { role, isLimited, isWriter, companyIds } = grant;
    if (role === 'admin') {
      await recordEvent(
        platform,
        adminInvited,
        { companyId: null, partnerId },
        { userId, isLimited, isWriter, invitationId },
      );
    } else {
      for (const companyId of new Set(about ?? companyIds))
        await recordEvent(platform, clientInvited, { companyId }, { userId, invitationId });
    }
    const person = await presentPerson(platform, inviter, user);
    const invitation = { inviter: inviter.name, partnerName: person.partner_name, companyNames: person.company_names };
    await mailInvitation(platform, invited, { ...invitation, about });
    return person;
  });
}
