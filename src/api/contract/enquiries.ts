import { z } from 'zod';
import { MAX_MESSAGE_LENGTH } from '../forms.ts';
import { leadStatuses } from '../lead-statuses.ts';
import { msg } from '../messages.ts';
import { sources } from '../sources.ts';
import { visitorForm } from './audience.ts';
import { companyQuery, id, line, listOf, paging, paragraphs, phoneNumber } from './fields.ts';
import { answer, filledIn } from './forms.ts';
import { route } from './route.ts';
import { downloadLink } from './subscribers.ts';

const enquiry = z
  .object({
    id: z.string(),
    lead_id: z.string(),
    lead_status: z.enum(leadStatuses),
    name: z.string().describe('As it was typed, which may not be the lead’s'),
    email: z.string(),
    phone: z.string(),
    message: z.string(),
    form: z.object({ id: z.string(), title: z.string() }),
    answers: z.array(answer),
    item: z.object({ id: z.string().nullable().describe('Null once it is deleted'), title: z.string() }).nullable(),
    source: z.enum(sources),
    consent_text: z.string(),
    sent_at: z.string(),
  })
  .meta({ id: 'Enquiry' });

const newEnquiry = visitorForm.omit({ redirect_url: true }).extend({
  name: line(200).min(1),
  phone: phoneNumber.default(''),
  message: paragraphs(MAX_MESSAGE_LENGTH).default(''),
  consent: z.literal(true, msg('Tick the box to agree.')),
  ...filledIn.shape,
});

export type Enquiry = z.output<typeof enquiry>;

export const enquiryRoutes = {
  ...route('POST stream_plugin/enquiry', {
    summary: 'Send the company an enquiry. The same one again within an hour is answered alike, and not kept twice',
    access: 'public',
    query: companyQuery,
    body: newEnquiry,
    reply: z.object({ thanks: z.string() }),
    status: 201,
  }),
  ...route('GET enquiries/', {
    summary: 'List a company’s enquiries, newest first',
    access: 'staff',
    scope: 'leads:read',
    query: companyQuery.extend({ lead_id: id.optional(), ...paging }),
    reply: listOf(enquiry),
  }),
  ...route('GET enquiries/export', {
    summary: 'Get a link to the enquiries as CSV, with a column for each question',
    access: 'staff',
    query: companyQuery,
    reply: downloadLink,
  }),
  ...route('DELETE enquiries/{enquiry_id}', {
    summary: 'Delete an enquiry as spam. It leaves the results, and so does a lead who has done nothing else',
    access: 'staff',
  }),
};
