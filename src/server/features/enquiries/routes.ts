import { and, eq } from 'drizzle-orm';
import { recordExport } from '../../http/downloads.ts';
import { type Endpoint, on } from '../../http/endpoint.ts';
import { invalidField } from '../../http/errors.ts';
import { RATES } from '../../http/limits.ts';
import { pageWindow } from '../../http/paging.ts';
import { networkOf, throttle } from '../../http/throttle.ts';
import { t } from '../../platform/languages/current.ts';
import { admitForm, contactActivities, identifyVisitor } from '../audience/index.ts';
import { companyFor } from '../companies/index.ts';
import { checkAnswers, formAsSeen } from '../forms/index.ts';
import { announceEnquiry } from './announce.ts';
import { countEnquiries, deleteEnquiry, enquiryWithId, findEnquiries } from './enquiries.ts';
import { enquiryExport } from './export.ts';
import { recordEnquiry } from './receive.ts';
import { enquiries } from './tables.ts';

export const enquiryEndpoints: Endpoint[] = [
  on('POST stream_plugin/enquiry', async (call) => {
    const { platform, request, body } = call;
    const { name, email, phone, message } = body;
    const { company, where } = await admitForm(call);
    const form = await formAsSeen(platform, company, body.form_id, body.form_version);
    if (!form) throw invalidField('form_id', t('The company has no such form. Reload the page.'));
    if (form.requires_phone && !phone) throw invalidField('phone', t('Enter your phone number.'));
    const answers = checkAnswers(form, body.answers);
    // With the network, so that a stranger can neither use up nor detect the enquiries of an address.
    await throttle(platform, RATES.enquiries, `${networkOf(request)} ${company.id} ${email}`);

    const { item, channel } = where;
    const holder = await identifyVisitor(platform, request);
    await platform.transaction(async () => {
      const said = { name, email, phone, message, form, answers, holder };
      const id = await recordEnquiry(platform, company, { ...said, item, channel, source: 'enquiry' });
      const enquiry = id && (await enquiryWithId(platform, id));
      if (enquiry) await announceEnquiry(platform, company, enquiry);
    });
    return { thanks: form.thanks };
  }),

  on('GET enquiries/', async ({ platform, caller, query }) => {
    const company = await companyFor(platform, caller, query.company_name);
    const ofLead = query.lead_id ? eq(contactActivities.contactId, query.lead_id) : undefined;
    const wanted = and(eq(enquiries.companyId, company.id), ofLead);
    return {
      items: await findEnquiries(platform, wanted, pageWindow(query)),
      total_count: await countEnquiries(platform, wanted),
    };
  }),

  on('GET enquiries/export', async ({ platform, caller, query }) => {
    const { id } = await companyFor(platform, caller, query.company_name);
    await recordExport(platform, id, 'enquiries');
    return { download_link: await enquiryExport.linkFor(platform, caller, { companyId: id }) };
  }),

  on('DELETE enquiries/{enquiry_id}', ({ platform, caller, params }) =>
    deleteEnquiry(platform, caller, params.enquiry_id),
  ),
];
