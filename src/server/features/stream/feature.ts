import type { Feature } from '../../http/feature.ts';
import { formEndpoints } from './forms.ts';
import { itemEndpoints } from './item-routes.ts';
import { listEndpoints } from './list-routes.ts';
import { registerPages, renderEndpoint } from './pages/routes.ts';
import { registerPluginFiles } from './plugin-files.ts';
import { previewEndpoints } from './previews.ts';
import { answerFromCache } from './public-cache.ts';
import { wordsEndpoint } from './words.ts';

export const streamFeature: Feature = {
  endpoints: [...listEndpoints, ...itemEndpoints, ...formEndpoints, ...previewEndpoints, renderEndpoint, wordsEndpoint],
  shortcut: answerFromCache,
  async pages(app, platform) {
    await registerPluginFiles(app, platform);
    registerPages(app, platform);
  },
};
