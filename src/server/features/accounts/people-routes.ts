import { and, eq } from 'drizzle-orm';
import type { Person } from '../../../api/contract/people.ts';
import type { Staff } from '../../http/caller.ts';
import { createOnce } from '../../http/create-once.ts';
import { type Endpoint, on } from '../../http/endpoint.ts';
import { conflict, notFound } from '../../http/errors.ts';
import { RATES } from '../../http/limits.ts';
import { throttle } from '../../http/throttle.ts';
import type { Platform } from '../../platform/platform.ts';
import { type Company, companyFor, partnerFor } from '../companies/index.ts';
import { findInvited, invitePerson, sendInvitation } from './invitations.ts';
import { setLimits } from './limits.ts';
import { knownTo, listPeople, personFor, presentPerson } from './people.ts';
import { removePerson } from './removal.ts';
import { users } from './tables.ts';
import { presentUser } from './users.ts';

function companiesNamed(platform: Platform, staff: Staff, names: string[]): Promise<Company[]> {
  return Promise.all(names.map((name) => companyFor(platform, staff, name)));
}

async function inviting(
  call: Parameters<typeof createOnce>[0],
  email: string,
  invite: (invitationId: string) => Promise<Person>,
): Promise<Person & { mail_is_set_up: boolean }> {
  const { platform, caller } = call;
  const person = await createOnce(call, {
    async find(invitationId) {
      const invited = await findInvited(platform, caller, { invitationId, email });
      if (!invited) throw notFound('Invitation');
      return invited;
    },
    async create(invitationId) {
      await throttle(platform, RATES.invitations, caller.userId);
      return invite(invitationId);
    },
  });
  return { ...person, mail_is_set_up: platform.mailer.kind === 'smtp' };
}

export const peopleEndpoints: Endpoint[] = [
  on('POST authentication/register', async (call) => {
    const { platform, caller, body } = call;
    const names = [body.company_name ?? [], body.company_names ?? []].flat();
    const companies =
      body.company_name || body.company_names ? await companiesNamed(platform, caller, names) : undefined;
    const partner = await partnerFor(platform, caller, body.partner_id ?? companies?.[0]?.partnerId);
    const invitee = { ...body, isWriter: body.is_writer, partnerId: partner.id, companies };
    return inviting(call, body.email, (id) => invitePerson(platform, caller, invitee, id));
  }),

  on('GET authentication/me', ({ platform, caller }) => presentUser(platform, caller.userId)),

  on('POST settings/clients/add', async (call) => {
    const { platform, caller, body } = call;
    const company = await companyFor(platform, caller, body.company_name);
    const client = { ...body, role: 'client' as const, partnerId: company.partnerId, companies: [company] };
    return inviting(call, body.email, (id) => invitePerson(platform, caller, client, id));
  }),

  on('POST people/{user_id}/invite', async (call) => {
    const { platform, caller, params } = call;
    const user = await personFor(platform, caller, params.user_id);
    if (user.passwordHash && user.standing === 'current')
      throw conflict('already_active', `${user.name} has already accepted the invitation.`);
    return inviting({ ...call, body: {} }, user.email, (id) => sendInvitation(platform, caller, user, id));
  }),

  on('GET people/', async ({ platform, caller, query }) => {
    const partner = await partnerFor(platform, caller, query.partner_id);
    const items = await listPeople(platform, caller, and(eq(users.partnerId, partner.id), knownTo(caller)));
    return { items, total_count: items.length };
  }),

  on('PATCH people/{user_id}', async ({ platform, caller, params, body }) => {
    const user = await personFor(platform, caller, params.user_id);
    const companies = body.company_names && (await companiesNamed(platform, caller, body.company_names));
    await setLimits(platform, caller, user, { companies, isWriter: body.is_writer });
    return presentPerson(platform, caller, user);
  }),

  on('DELETE people/{user_id}', async ({ platform, caller, params }) =>
    removePerson(platform, caller, await personFor(platform, caller, params.user_id)),
  ),
];
