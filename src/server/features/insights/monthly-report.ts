import { buffer } from 'node:stream/consumers';
import { and, eq, lt } from 'drizzle-orm';
import type { Results } from '../../../api/contract/insights.ts';
import {
  describeChange,
  FIGURES,
  formatFigure,
  periodName,
  shownFigures,
  signedCommentary,
} from '../../../api/figures.ts';
import { type Download, type DownloadFile, defineDownload } from '../../http/downloads.ts';
import { companyFolder } from '../../platform/files/stored-image.ts';
import { inLanguage, t } from '../../platform/languages/current.ts';
import { writeLetter } from '../../platform/mail/letter.ts';
import { placesInLongSend, queueMail } from '../../platform/mail/queue-mail.ts';
import { keptPdf } from '../../platform/pdf/kept-pdf.ts';
import { asLogo } from '../../platform/pdf/pictures.ts';
import type { Platform } from '../../platform/platform.ts';
import { inThread } from '../../platform/threads.ts';
import { agencyLetterhead, brandedUrl, type Company, companies, companyOf, partnerOf } from '../companies/index.ts';
import { lastDueMonth, mailSettingsOf } from './mailings.ts';
import type * as ReportPages from './report-pages.ts';
import { resultsOf } from './results.ts';
import { resultMailings } from './tables.ts';

const inPdfThread = inThread<typeof ReportPages>('pdf', 'results-worker');

/** In the company's language whoever asks, since staff fetch it to see or pass on what the client gets. */
async function reportFile(platform: Platform, company: Company, results: Results): Promise<DownloadFile> {
  const { name, language, timeZone, isSample, images, profile } = company;
  const agency = await partnerOf(platform, company);
  const brandColors = agency.color ? [agency.color] : (profile.brand_colors ?? []);
  const author = inLanguage(language, () => t('{agency} for {company}', { agency: agency.name, company: name }));
  const source = { results, author, timeZone, isSample, brandColors };
  const logo = agency.logo ?? images.company;
  const logoPath = logo && `${logo.folder}/${logo.width}.webp`;
  const kept = await keptPdf(platform, {
    folder: `${companyFolder(company.id)}/results/${results.period}`,
    source: { ...source, logoPath, language },
    async set(signal) {
      const stored = logoPath ? await platform.files.get(logoPath) : undefined;
      const drawn = stored && (await asLogo(await buffer(stored.stream)));
      return inLanguage(language, () => inPdfThread('renderReport', { ...source, logo: drawn }, signal));
    },
    exists: async () => (await platform.db.$count(companies, eq(companies.id, company.id))) > 0,
  });
  return { ...kept, type: 'application/pdf', filename: `${company.slug}-results-${results.period}.pdf` };
}

export const resultsDownload: Download<{ companyId: string; month: string }> = defineDownload(
  'results',
  async (platform, claims) => {
    const company = await companyOf(platform, claims);
    return reportFile(platform, company, await resultsOf(platform, company, claims.month));
  },
);

export async function mailDueReports(platform: Platform): Promise<void> {
  const subscribed = await platform.db
    .select({ company: companies, reportedMonth: resultMailings.reportedMonth })
    .from(resultMailings)
    .innerJoin(companies, eq(companies.id, resultMailings.companyId))
    .where(eq(resultMailings.monthlyReport, true));
  for (const { company, reportedMonth } of subscribed) {
    const month = lastDueMonth(platform, company);
    if (month <= reportedMonth) continue;
    await mailReport(platform, company, month).catch((error: unknown) =>
      platform.log.error(error, 'A monthly report could not be made'),
    );
  }
}

async function mailReport(platform: Platform, company: Company, month: string): Promise<void> {
  const results = await resultsOf(platform, company, month);
  const { filename, stream } = await reportFile(platform, company, results);
  const bytes = await buffer(stream);
  const from = await agencyLetterhead(platform, company);
  const letter = writeLetter(company.language, () => ({
    from,
    subject: t('Results for {company}: {period}', { company: company.name, period: periodName(t, month) }),
    heading: t('Your results for {period}', { period: periodName(t, month) }),
    paragraphs: [
      ...(results.commentary ? [signedCommentary(results.commentary)] : []),
      t('Here is what your content earned, compared with the month before. The full report is attached.'),
    ],
    facts: Object.fromEntries(
      shownFigures(results).map((figure) => [
        t(FIGURES[figure].label),
        `${formatFigure(t, figure, results.totals[figure], results)} (${describeChange(t, figure, results).replace(/^./, (first) => first.toLowerCase())})`,
      ]),
    ),
    button: {
      label: t('See the results'),
      url: brandedUrl(platform, company, `/client/results?period=${month}&company=${company.id}`, company.language),
    },
    footnote: t('To stop this mail, choose Mail settings on that page.'),
  }));
  const attachments = [{ filename, contentType: 'application/pdf', base64: bytes.toString('base64') }];

  await platform.transaction(async () => {
    const claimed = await platform.db
      .update(resultMailings)
      .set({ reportedMonth: month })
      .where(and(eq(resultMailings.companyId, company.id), lt(resultMailings.reportedMonth, month)))
      .returning();
    if (claimed.length === 0) return;
    const { recipients } = await mailSettingsOf(platform, company);
    // Every company's report is due at once, and must not hold up other mail.
    const nextPlace = placesInLongSend(platform);
    for (const to of recipients) {
      const place = await nextPlace(company.id);
      await queueMail(platform, { ...letter, to, attachments }, { about: [company.id], place });
    }
  });
}
