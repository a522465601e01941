import { eq } from 'drizzle-orm';
import type { Enquiry } from '../../../api/contract/enquiries.ts';
import { LEAD_STATUSES } from '../../../api/lead-statuses.ts';
import { msg } from '../../../api/messages.ts';
import { SOURCES } from '../../../api/sources.ts';
import { csvFile, type Download, defineDownload } from '../../http/downloads.ts';
import { spreadsheetTime } from '../../platform/days.ts';
import { t } from '../../platform/languages/current.ts';
import { type Company, companyOf } from '../companies/index.ts';
import { answerColumns } from '../forms/index.ts';
import { enquiryBatches } from './enquiries.ts';
import { enquiries } from './tables.ts';

const COLUMNS: Record<string, (enquiry: Enquiry, company: Company) => string> = {
  [msg('Sent')]: ({ sent_at }, company) => spreadsheetTime(sent_at, company),
  [msg('Name')]: ({ name }) => name,
  [msg('Email')]: ({ email }) => email,
  [msg('Phone')]: ({ phone }) => phone,
  [msg('Message')]: ({ message }) => message,
  [msg('Form')]: ({ form }) => form.title,
  [msg('Came from')]: ({ item }) => item?.title ?? '',
  [msg('Source')]: ({ source }) => t(SOURCES[source]),
  [msg('Status')]: ({ lead_status }) => t(LEAD_STATUSES[lead_status]),
  [msg('Consent wording')]: ({ consent_text }) => consent_text,
};

export const enquiryExport: Download<{ companyId: string }> = defineDownload('enquiries', async (platform, claims) => {
  const company = await companyOf(platform, claims);
  const wanted = eq(enquiries.companyId, company.id);
  const { headings, cellsOf } = await answerColumns(platform, enquiries.answers, wanted);
  async function* rows(): AsyncGenerator<string[][]> {
    for await (const batch of enquiryBatches(platform, wanted)) {
      yield batch.map((one) => [...Object.values(COLUMNS).map((cell) => cell(one, company)), ...cellsOf(one.answers)]);
    }
  }
  return csvFile(
    `${company.slug}-enquiries.csv`,
    [...Object.keys(COLUMNS).map((heading) => t(heading)), ...headings],
    rows(),
  );
});
