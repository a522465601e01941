import { z } from 'zod';
import { mailed, personName } from './account.ts';
import { role, user } from './authentication.ts';
import { brand, brandColor } from './brand.ts';
import { companyName, companyQuery, emailAddress, id, line, listOf } from './fields.ts';
import { route } from './route.ts';

const person = user
  .extend({
    status: z
      .enum(['invited', 'withdrawn', 'active'])
      .describe('`withdrawn`: whoever invited them lost their access first'),
    company_names: z
      .array(z.string())
      .describe('The companies of a client or a limited admin, as far as the caller has them too'),
    can_change: z.boolean().describe('Whether the caller may change or remove them'),
  })
  .meta({ id: 'Person' });

const invited = person.extend(mailed.shape);

const partner = z
  .object({
    id: z.string(),
    name: z.string(),
    is_sample: z.boolean(),
    brand,
    requires_two_factor: z.boolean(),
    company_count: z.int(),
    people_count: z.int(),
  })
  .meta({ id: 'Partner' });

const invitee = z.object({ email: emailAddress, name: line(100).optional().describe('The invitee can change it') });
const partnerId = id.optional().describe('For the owner: another partner than their own');
const companyNames = z.array(companyName).max(500);
const partnerFields = z.object({ name: personName });

export type Person = z.output<typeof person>;
export type PartnerSummary = z.output<typeof partner>;

export const peopleRoutes = {
  ...route('POST authentication/register', {
    summary: 'Invite a colleague or a client by email',
    idempotent: true,
    access: 'admin',
    body: invitee.extend({
      role: role.default('admin'),
      company_name: companyName.optional(),
      company_names: companyNames
        .optional()
        .describe(
          'A client needs this or `company_name`. An admin is limited to them; without them, they get all that the caller has',
        ),
      is_writer: z
        .boolean()
        .optional()
        .describe('An admin who drafts, but cannot publish, see leads or change settings'),
      partner_id: partnerId,
    }),
    reply: invited,
  }),
  ...route('GET authentication/me', {
    summary: 'Read who is signed in, with their access as it is now',
    access: 'staff',
    writers: true,
    reply: user,
  }),
  ...route('POST settings/clients/add', {
    summary: 'Give a client access to a company, inviting them if they are new',
    idempotent: true,
    access: 'admin',
    body: invitee.extend(companyQuery.shape),
    reply: invited,
    status: 201,
  }),
  ...route('GET people/', {
    summary: 'List a partner’s admins and clients; a limited admin gets those who share a company',
    access: 'admin',
    query: z.object({ partner_id: partnerId }),
    reply: listOf(person),
  }),
  ...route('PATCH people/{user_id}', {
    summary: 'Change a person’s companies, or whether an admin is a writer; what is not sent stays',
    access: 'admin',
    body: z.object({
      company_names: companyNames
        .nullish()
        .describe('For an admin, null means all of the partner’s, and an empty list none'),
      is_writer: z.boolean().optional(),
    }),
    reply: person,
  }),
  ...route('POST people/{user_id}/invite', {
    summary: 'Send an invitation again',
    idempotent: true,
    access: 'admin',
    reply: invited,
  }),
  ...route('DELETE people/{user_id}', { summary: 'Remove a person, ending their sign-ins', access: 'admin' }),

  ...route('GET partners/', {
    summary: 'List the caller’s partner, or for the owner all',
    access: 'admin',
    reply: listOf(partner),
  }),
  ...route('POST partners/', {
    summary: 'Add a partner',
    idempotent: true,
    access: 'owner',
    body: partnerFields,
    reply: partner,
    status: 201,
  }),
  ...route('PATCH partners/{partner_id}', {
    summary: 'Change a partner’s name or colour',
    access: 'agency',
    body: partnerFields.extend({ color: brandColor }).partial(),
    reply: partner,
  }),
  ...route('DELETE partners/{partner_id}', {
    summary: 'Delete a partner that has no companies, with its people',
    access: 'owner',
  }),
};
