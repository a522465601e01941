import type { Feature } from '../../http/endpoint.ts';
import { newsletterEndpoints } from './routes.ts';
import { newsletterSender } from './sender.ts';
import { subscriberEndpoints } from './subscriber-routes.ts';
import { subscriberExport } from './subscribers.ts';
import { newsletterStarter } from './timetable.ts';
import { registerUnsubscribe } from './unsubscribe.ts';

export const newsletterFeature: Feature = {
  endpoints: [...newsletterEndpoints, ...subscriberEndpoints],
  workers: [newsletterStarter, newsletterSender],
  async pages(app, platform) {
    subscriberExport.register(app, platform);
    await registerUnsubscribe(app, platform);
  },
};
