import { load, type ScreenRoute } from './screen-route.ts';

/** Paths below /admin. */
export const COMPANY_ROUTES: ScreenRoute[] = [
  { path: '/intake', Screen: load('Intake', () => import('../../features/intake/intake.tsx')), anyCompany: true },
  { path: '/settings', Screen: load('Settings', () => import('../../features/settings/settings.tsx')) },
  { path: '/plugin/*?', Screen: load('Embed', () => import('../../features/plugin-settings/embed.tsx')) },
];
