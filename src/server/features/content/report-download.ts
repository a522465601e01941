import { eq } from 'drizzle-orm';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { HttpError, notFound } from '../../http/errors.ts';
import { MINUTE } from '../../platform/clock.ts';
import { only } from '../../platform/database/database.ts';
import type { Platform } from '../../platform/platform.ts';
import { defineToken } from '../../platform/tokens.ts';
import { visibilityOf } from '../companies/appearance.ts';
import { companies } from '../companies/tables.ts';
import { currentItem } from './find.ts';
import { type ReportPdf, reportPdf } from './report-pdf.ts';

const PATH = '/downloads/report';
const downloadToken = defineToken<{ reportId: string; forVisitor: boolean }>('report download', 15 * MINUTE);

/** A short-lived address that needs no header. Give it only to someone who may read the report. */
export async function reportDownloadLink(
  platform: Platform,
  report: { id: string },
  { forVisitor = false } = {},
): Promise<string> {
  const { publicUrl, streamUrl } = platform.config;
  const token = await downloadToken.sign(platform, { reportId: report.id, forVisitor });
  return `${forVisitor ? streamUrl : publicUrl}${PATH}?token=${token}`;
}

export function sendPdf(reply: FastifyReply, { filename, size, stream }: ReportPdf): FastifyReply {
  const plain = filename.replace(/[^\w .()-]/g, '_');
  const encoded = encodeURIComponent(filename).replace(/['()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
  return reply
    .type('application/pdf')
    .header('content-disposition', `attachment; filename="${plain}"; filename*=UTF-8''${encoded}`)
    .headers({ 'cache-control': 'no-store', 'content-length': size })
    .send(stream);
}

export function registerReportDownloads(app: FastifyInstance, platform: Platform): void {
  app.get<{ Querystring: { token?: unknown } }>(PATH, async ({ query }, reply) => {
    const claims = await downloadToken.verify(platform, String(query.token));
    if (!claims)
      throw new HttpError(410, 'link_expired', 'This link has expired. Go back and download the report again.');
    const report = await currentItem(platform, claims.reportId);
    const company = only(await platform.db.select().from(companies).where(eq(companies.id, report.companyId)));
    const isShown = report.status === 'stream' && visibilityOf(company).reports;
    if (claims.forVisitor && !isShown) throw notFound('Report');
    return sendPdf(reply, await reportPdf(platform, company, report));
  });
}
