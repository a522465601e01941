import { eq } from 'drizzle-orm';
import type { Feature } from '../../http/feature.ts';
import { HOUR } from '../../platform/clock.ts';
import { registerClicks } from './clicks/redirect.ts';
import { holdNewsletters } from './hold.ts';
import { newsletterEndpoints } from './routes.ts';
import { segmentEndpoints } from './segments.ts';
import { newsletterSender } from './sender.ts';
import { holdSequences, sequenceAdvancer } from './sequences/advance.ts';
import { sequenceEndpoints } from './sequences/routes.ts';
import { subscriberEndpoints } from './subscriber-routes.ts';
import { subscriberExport } from './subscribers.ts';
import { enrolments, newsletterSettings, newsletters, receipts, sequences } from './tables.ts';
import { newsletterStarter } from './timetable.ts';
import { registerUnsubscribe } from './unsubscribe.ts';

export const newsletterFeature: Feature = {
  endpoints: [...newsletterEndpoints, ...subscriberEndpoints, ...segmentEndpoints, ...sequenceEndpoints],
  workers: [newsletterStarter, newsletterSender, sequenceAdvancer],
  downloads: [subscriberExport],
  async pages(app, platform) {
    registerClicks(app, platform);
    await registerUnsubscribe(app, platform);
  },
  awaitedTimes: [
    { column: newsletterSettings.digestCheckedAt },
    { column: newsletters.pausedSince },
    { column: sequences.startedAt },
    { column: sequences.heldAt },
    { column: enrolments.startedAt },
    { column: newsletters.pausedUntil, within: 6 * HOUR },
    { column: receipts.at, within: 6 * HOUR, where: eq(receipts.state, 'waiting') },
  ],
  async holdSending(install, reason) {
    await holdNewsletters(install, reason);
    await holdSequences(install, reason);
  },
};
