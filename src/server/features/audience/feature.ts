import { lt } from 'drizzle-orm';
import type { Feature } from '../../http/feature.ts';
import { defineJob, worker } from '../../platform/jobs/jobs.ts';
import { itemEndpoints } from './attendance/routes.ts';
import { attendeeUpdater, remindAttendees } from './attendance/updates.ts';
import { forgetUnconfirmed } from './contacts/subscriptions.ts';
import { offerEndpoints } from './offers/routes.ts';
import { providerEndpoints } from './providers/routes.ts';
import { accountEndpoints } from './sign-in/account-routes.ts';
import { registerCompanyTokens } from './sign-in/company-tokens.ts';
import { magicLinkSender } from './sign-in/magic-links.ts';
import { signInEndpoints } from './sign-in/routes.ts';
import { oneTimeTokens, visitorSignIns } from './tables.ts';
import { tagEndpoints } from './tagging/routes.ts';

export const audienceFeature: Feature = {
  endpoints: [
    ...signInEndpoints,
    ...providerEndpoints,
    ...accountEndpoints,
    ...itemEndpoints,
    ...offerEndpoints,
    ...tagEndpoints,
  ],
  workers: [
    magicLinkSender,
    attendeeUpdater,
    worker(defineJob('audience.remind-attendees', { cron: '* * * * *', retryLimit: 0 }), remindAttendees),
    worker(defineJob('audience.sweep', { cron: '23 * * * *' }), async ({ db, clock }) => {
      await db.delete(oneTimeTokens).where(lt(oneTimeTokens.expiresAt, clock.now()));
      await db.delete(visitorSignIns).where(lt(visitorSignIns.expiresAt, clock.now()));
    }),
    worker(defineJob('audience.forget-unconfirmed', { cron: '43 * * * *' }), forgetUnconfirmed),
  ],
  pages: registerCompanyTokens,
};
