import type { ScreenRoute } from './screen-route.ts';

/** Paths below /admin. */
export const NEWSLETTER_ADMIN_ROUTES: ScreenRoute[] = [];

/** Paths below /client. */
export const NEWSLETTER_CLIENT_ROUTES: ScreenRoute[] = [];
