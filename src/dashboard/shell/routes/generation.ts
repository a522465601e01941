import type { ScreenRoute } from './screen-route.ts';

/** Paths below /admin. */
export const GENERATION_ADMIN_ROUTES: ScreenRoute[] = [];
