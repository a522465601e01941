import type { Feature } from '../../http/feature.ts';
import { HOUR } from '../../platform/clock.ts';
import { worker } from '../../platform/jobs/jobs.ts';
import { sweepPictures } from './composed/pictures.ts';
import { releaseDuePosts } from './composed/release.ts';
import { composedEndpoints } from './composed/routes.ts';
import { revokeGrants } from './connections/revocations.ts';
import { connectionEndpoints } from './connections/routes.ts';
import { checkConnections } from './connections/upkeep.ts';
import { checkConnectionsJob, processPostsJob, releaseComposedJob, revokeGrantsJob, sweepPicturesJob } from './jobs.ts';
import { registerLinksPage } from './links/page.ts';
import { releasePoster } from './posts/automatic.ts';
import { holdPosts } from './posts/hold.ts';
import { processPosts } from './posts/poster.ts';
import { postEndpoints } from './posts/routes.ts';
import { connections, posts } from './tables.ts';

export const socialFeature: Feature = {
  endpoints: [...connectionEndpoints, ...postEndpoints, ...composedEndpoints],
  workers: [
    releasePoster,
    worker(processPostsJob, processPosts),
    worker(releaseComposedJob, releaseDuePosts),
    worker(sweepPicturesJob, sweepPictures),
    worker(checkConnectionsJob, checkConnections),
    worker(revokeGrantsJob, revokeGrants),
  ],
  awaitedTimes: [{ column: connections.checkedAt }, { column: posts.dueAt, within: 25 * HOUR }],
  pages: registerLinksPage,
  holdSending: holdPosts,
};
