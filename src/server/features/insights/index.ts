import type { Feature } from '../../http/endpoint.ts';
import { defineJob, worker } from '../../platform/jobs.ts';
import { attendeeExport, leadExport } from './exports.ts';
import { mailDueReports, reportDownload } from './monthly-report.ts';
import { announceNewLeads } from './new-leads.ts';
import { insightEndpoints } from './routes.ts';

export const insightsFeature: Feature = {
  endpoints: insightEndpoints,
  workers: [
    worker(defineJob('insights.announce-leads', { cron: '*/15 * * * *', retryLimit: 0 }), announceNewLeads),
    worker(defineJob('insights.mail-reports', { cron: '5 * * * *', retryLimit: 0 }), mailDueReports),
  ],
  pages(app, platform) {
    for (const download of [leadExport, attendeeExport, reportDownload]) download.register(app, platform);
  },
};
