// Connections to networks, and posts.

export { CONNECTIONS_PATH } from './alerts.ts';
export { postsOnDays } from './composed/calendar.ts';
export { draftPost } from './composed/drafting.ts';
export { addPicture } from './composed/pictures.ts';
export { healthOf } from './connections/health.ts';
export { endConnectionsOf } from './connections/revocations.ts';
export { connectionChanged, ownPostFailed, postFailed, socialPostChanged, socialPostJudged } from './events.ts';
export { socialFeature } from './feature.ts';
export { ADAPTERS, callbackUrl, missingSettings } from './networks/index.ts';
export { networkUsage } from './posts/automatic.ts';
export { postsStillUp, titleOf, troubledPosts } from './posts/lists.ts';
export { composedPosts, connections, posts } from './tables.ts';
