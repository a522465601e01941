import { load, type ScreenRoute } from './screen-route.ts';

/** Paths below /client. */
export const CLIENT_ROUTES: ScreenRoute[] = [
  { path: '/queue', Screen: load('ClientQueue', () => import('../../features/client-area/queue.tsx')) },
  { path: '/stream', Screen: load('ClientStream', () => import('../../features/client-area/stream.tsx')) },
  { path: '/search', Screen: load('ClientSearch', () => import('../../features/search/client-search.tsx')) },
];
