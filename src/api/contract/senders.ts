import { z } from 'zod';
import { msg } from '../messages.ts';
import { companyQuery, emailAddress, line, listOf, paging } from './fields.ts';
import { route } from './route.ts';

const choice = z.object({
  from_address: z
    .union([emailAddress, z.literal('')], msg('Enter an email address.'))
    .refine(
      (address) => !/\P{ASCII}.*@|"/u.test(address),
      msg('Use only plain letters, digits and signs before the @.'),
    )
    .describe('Empty: the install’s usual address'),
  dkim_selector: line(300)
    // People paste the record's whole name.
    .overwrite((typed) => typed.toLowerCase().replace(/\._domainkey(\..*)?$/, ''))
    .regex(/^([\w-]{1,63}(\.[\w-]{1,63}){0,3})?$/, msg('Enter what stands before “._domainkey” in the record’s name.'))
    .default('')
    .describe('Where the check looks for the DKIM key. Empty: under the provider’s usual names'),
});

const sender = z
  .object({
    from_address: z.string(),
    dkim_selector: z.string(),
    status: z.enum(['none', 'waiting', 'allowed']).describe('`waiting`: the owner has yet to allow the domain'),
    address_in_use: z.string().describe('What mail to readers comes from now'),
  })
  .meta({ id: 'Sender' });

const finding = z.object({
  name: z.enum(['SPF', 'DKIM', 'DMARC']),
  verdict: z.enum(['good', 'missing', 'faulty', 'unknown']),
  advice: z.string(),
  found: z.array(z.string()).describe('The records that DNS has now'),
  record: z.object({ name: z.string(), value: z.string() }).nullable().describe('A TXT record to publish'),
});

const request = z.object({
  id: z.string(),
  company_name: z.string(),
  partner_name: z.string(),
  from_address: z.string(),
  domain: z.string(),
  is_allowed: z.boolean(),
  shared_with: z.array(z.string()).describe('The other companies for which this domain is allowed'),
});

export type SenderChoice = z.output<typeof choice>;
export type Sender = z.output<typeof sender>;
export type DnsFinding = z.output<typeof finding>;
export type SenderRequest = z.output<typeof request>;

export const senderRoutes = {
  ...route('GET newsletter/sender', {
    summary: 'Read which address a company’s mail to readers comes from',
    access: 'staff',
    query: companyQuery,
    reply: sender,
  }),
  ...route('PUT newsletter/sender', {
    summary: 'Choose the company’s own address. One at another domain waits for the owner',
    access: 'staff',
    body: companyQuery.extend(choice.shape),
    reply: sender,
  }),
  ...route('GET newsletter/sender/check', {
    summary: 'Look up SPF, DKIM and DMARC for the chosen address, and say what to add',
    access: 'staff',
    query: companyQuery,
    reply: z.object({ domain: z.string(), findings: z.array(finding) }),
  }),
  ...route('GET system/senders', {
    summary: 'List the companies that have chosen an address of their own, those that wait first',
    access: 'owner',
    query: z.object(paging),
    reply: listOf(request),
  }),
  ...route('POST system/senders/{sender_id}/allow', {
    summary: 'Let one company send from its address’s domain',
    access: 'owner',
    body: z.object({ domain: line(254).describe('The one that was seen; if it has changed since, 409') }),
  }),
  ...route('DELETE system/senders/{sender_id}', {
    summary: 'Decline or withdraw a company’s own address',
    access: 'owner',
  }),
};
