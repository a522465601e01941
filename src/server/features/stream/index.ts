import type { Feature } from '../../http/endpoint.ts';
import { registerHostedPages } from './hosted-pages.ts';
import { registerPluginFiles } from './plugin-files.ts';
import { streamEndpoints } from './routes.ts';

export const streamFeature: Feature = {
  endpoints: streamEndpoints,
  async pages(app, platform) {
    await registerPluginFiles(app, platform);
    registerHostedPages(app, platform);
  },
};
