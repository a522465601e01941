import type { ScreenRoute } from './screen-route.ts';

/** Paths below /admin. */
export const PREVIEW_ROUTES: ScreenRoute[] = [];
