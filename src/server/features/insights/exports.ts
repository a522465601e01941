import { and, eq, inArray, sql } from 'drizzle-orm';
import type { Enquiry } from '../../../api/contract/enquiries.ts';
import type { Lead, LeadFilter } from '../../../api/contract/insights.ts';
import { answersInWords } from '../../../api/forms.ts';
import { LEAD_STATUSES } from '../../../api/lead-statuses.ts';
import { msg } from '../../../api/messages.ts';
import { SOURCES } from '../../../api/sources.ts';
import { joinTags } from '../../../api/tags.ts';
import { csvFile, type Download, defineDownload } from '../../http/downloads.ts';
import { spreadsheetTime } from '../../platform/days.ts';
import { t } from '../../platform/languages/current.ts';
import type { Platform } from '../../platform/platform.ts';
import { contacts, SUBSCRIPTION_WORDS, signUps } from '../audience/index.ts';
import { type Company, companyOf } from '../companies/index.ts';
import { enquiryBatches } from '../enquiries/index.ts';
import { answerColumns } from '../forms/index.ts';
import { findAttendees } from './attendees.ts';
import { findLeads, leadsMatching } from './leads.ts';

const BATCH = 1000;

const yesOrNo = (value: boolean): string => (value ? t('Yes') : t('No'));

const LEAD_COLUMNS: Record<string, (lead: Lead, company: Company, sent: Enquiry[]) => string> = {
  [msg('Name')]: ({ name }) => name,
  [msg('Email')]: ({ email }) => email,
  [msg('Address confirmed')]: ({ is_verified }) => yesOrNo(is_verified),
  [msg('Lead since')]: ({ since }, company) => spreadsheetTime(since, company),
  [msg('Came from')]: ({ item }) => item?.title ?? '',
  [msg('Sign-ups')]: ({ sign_ups }) => String(sign_ups),
  [msg('Downloads')]: ({ downloads }) => String(downloads),
  [msg('Newsletter')]: ({ subscription }) => (subscription ? t(SUBSCRIPTION_WORDS[subscription]) : t('not subscribed')),
  [msg('Consent given')]: ({ consent }, company) => (consent ? spreadsheetTime(consent.at, company) : ''),
  [msg('Consent wording')]: ({ consent }) => consent?.text ?? '',
  [msg('Source')]: ({ source }) => t(SOURCES[source]),
  [msg('Enquiries')]: ({ enquiries }) => String(enquiries),
  [msg('Status')]: ({ status }) => t(LEAD_STATUSES[status]),
  [msg('Value')]: ({ value }) => String(value ?? ''),
  [msg('Won')]: ({ won_at }, company) => (won_at ? spreadsheetTime(won_at, company) : ''),
  [msg('Phone')]: ({ phone }) => phone,
  [msg('Latest enquiry')]: (_lead, _company, [latest]) =>
    `${latest?.message ?? ''}\n${answersInWords(latest?.answers ?? [])}`.trim(),
  [msg('Tags')]: ({ tags }) => joinTags(tags),
  [msg('Unconfirmed tags')]: ({ unconfirmed_tags }) => joinTags(unconfirmed_tags),
};

/** By lead, newest first. */
async function enquiriesOf(platform: Platform, leads: Lead[]): Promise<Map<string, Enquiry[]>> {
  const ids = leads.map(({ id }) => id);
  const sent = new Map(ids.map((id): [string, Enquiry[]] => [id, []]));
  for await (const batch of enquiryBatches(platform, inArray(contacts.id, ids))) {
    for (const enquiry of batch) sent.get(enquiry.lead_id)?.push(enquiry);
  }
  return sent;
}

export const leadExport: Download<LeadFilter & { companyId: string }> = defineDownload(
  'leads',
  async (platform, claims) => {
    const company = await companyOf(platform, claims);
    const wanted = leadsMatching(platform, company, claims);
    async function* batches(): AsyncGenerator<string[][]> {
      let last: Lead | undefined;
      do {
        const older = last && sql`(${contacts.leadSince}, ${contacts.id}) < (${last.since}::timestamptz, ${last.id})`;
        const leads = await findLeads(platform, and(wanted, older), { offset: 0, limit: BATCH });
        const sent = await enquiriesOf(platform, leads);
        yield leads.map((lead) =>
          Object.values(LEAD_COLUMNS).map((cell) => cell(lead, company, sent.get(lead.id) ?? [])),
        );
        last = leads[BATCH - 1];
      } while (last);
    }
    return csvFile(
      `${company.slug}-leads.csv`,
      Object.keys(LEAD_COLUMNS).map((heading) => t(heading)),
      batches(),
    );
  },
);

export const attendeeExport: Download<{ companyId: string; id: string; slug: string }> = defineDownload(
  'attendees',
  async (platform, claims) => {
    const company = await companyOf(platform, claims);
    const { headings, cellsOf } = await answerColumns(platform, signUps.answers, eq(signUps.itemId, claims.id));
    async function* batches(): AsyncGenerator<string[][]> {
      for (let offset = 0; ; offset += BATCH) {
        const attendees = await findAttendees(platform, claims.id, { offset, limit: BATCH });
        yield attendees.map(({ name, email, is_verified, status, signed_up_at, answers }) => [
          name,
          email,
          yesOrNo(is_verified),
          status === 'going' ? t('going') : t('cancelled'),
          spreadsheetTime(signed_up_at, company),
          ...cellsOf(answers),
        ]);
        if (attendees.length < BATCH) return;
      }
    }
    const header = [t('Name'), t('Email'), t('Address confirmed'), t('Status'), t('Signed up'), ...headings];
    return csvFile(`${claims.slug}-attendees.csv`, header, batches());
  },
);
