import type { ScreenRoute } from './screen-route.ts';

/** Paths below /admin. */
export const INSIGHTS_ADMIN_ROUTES: ScreenRoute[] = [];

/** Paths below /client. */
export const INSIGHTS_CLIENT_ROUTES: ScreenRoute[] = [];
