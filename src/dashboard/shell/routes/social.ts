import type { ScreenRoute } from './screen-route.ts';

/** Paths below /client. */
export const SOCIAL_CLIENT_ROUTES: ScreenRoute[] = [];

/** Pages outside the shell. */
export const SOCIAL_OPEN_ROUTES: ScreenRoute[] = [];
