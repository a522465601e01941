import { defineJob } from '../../platform/jobs/jobs.ts';

/** Runs every minute, and at once for a company that has released something. The next run is the retry. */
export const processPostsJob = defineJob<{ companyId?: string }>('social.process-posts', {
  cron: '* * * * *',
  retryLimit: 0,
  concurrency: 3,
});

/** Apart from the sending, so that a network that hangs makes no post late. */
export const releaseComposedJob = defineJob<{ companyId?: string }>('social.release-composed', {
  cron: '* * * * *',
  retryLimit: 0,
});

export const sweepPicturesJob = defineJob<{ companyId?: string }>('social.sweep-pictures', { cron: '37 3 * * *' });

export const revokeGrantsJob = defineJob('social.revoke-grants', { cron: '17 * * * *', retryLimit: 0, single: true });

export const checkConnectionsJob = defineJob<{ companyId?: string }>('social.check-connections', {
  cron: '41 */6 * * *',
  retryLimit: 0,
});
