import { eq } from 'drizzle-orm';
import type { Feature } from '../../http/feature.ts';
import { HOUR } from '../../platform/clock.ts';
import { registerClicks } from './clicks/redirect.ts';
import { holdNewsletters } from './hold.ts';
import { newsletterEndpoints } from './routes.ts';
import { segmentEndpoints } from './segments.ts';
import { newsletterSender } from './sender.ts';
import { subscriberEndpoints } from './subscriber-routes.ts';
import { subscriberExport } from './subscribers.ts';
import { newsletterSettings, newsletters, receipts } from './tables.ts';
import { newsletterStarter } from './timetable.ts';
import { registerUnsubscribe } from './unsubscribe.ts';

export const newsletterFeature: Feature = {
  endpoints: [...newsletterEndpoints, ...subscriberEndpoints, ...segmentEndpoints],
  workers: [newsletterStarter, newsletterSender],
  downloads: [subscriberExport],
  async pages(app, platform) {
    registerClicks(app, platform);
    await registerUnsubscribe(app, platform);
  },
  awaitedTimes: [
    { column: newsletterSettings.digestCheckedAt },
    { column: newsletters.pausedSince },
    { column: newsletters.pausedUntil, within: 6 * HOUR },
    { column: receipts.at, within: 6 * HOUR, where: eq(receipts.state, 'waiting') },
  ],
  holdSending: holdNewsletters,
};
