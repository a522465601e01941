import { eq } from 'drizzle-orm';
import type { Feature } from '../../http/feature.ts';
import { unusedImageRemover } from './bodies/uploaded-images.ts';
import { copyEndpoint } from './copies/routes.ts';
import { sketcher } from './duplicates/sketch-store.ts';
import { guideEndpoints } from './guides/routes.ts';
import { anyItemEndpoints } from './items/any-item-routes.ts';
import { itemEndpoints } from './items/routes.ts';
import { clientEndpoints } from './lists/client-routes.ts';
import { filterEndpoints } from './lists/filter-routes.ts';
import { indexer, languageFollower } from './lists/indexing.ts';
import { listEndpoints } from './lists/routes.ts';
import { reportDownload } from './reports/download.ts';
import { reportEndpoints } from './reports/routes.ts';
import { items } from './tables.ts';

export const contentFeature: Feature = {
  endpoints: [
    ...listEndpoints,
    ...itemEndpoints,
    ...guideEndpoints,
    ...reportEndpoints,
    ...anyItemEndpoints,
    copyEndpoint,
    ...filterEndpoints,
    ...clientEndpoints,
  ],
  workers: [sketcher, unusedImageRemover, indexer, languageFollower],
  downloads: [reportDownload],
  awaitedTimes: [{ column: items.readySince, where: eq(items.status, 'queue') }],
};
