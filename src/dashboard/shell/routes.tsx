import { type ComponentType, lazy } from 'react';
import type { Role } from '../../api/contract/authentication.ts';
import { ListScreen } from '../features/content-list/list-screen.tsx';
import { LIST_SECTIONS } from '../features/content-list/sections.ts';

export interface ScreenRoute {
  path: string;
  Screen: ComponentType;
  /** The screen works without a company, and is not restarted when the company changes. */
  anyCompany?: true;
}

/** Loads a screen's module when it is first shown. */
function load<Name extends string>(
  name: Name,
  from: () => Promise<Record<NoInfer<Name>, ComponentType>>,
): ComponentType {
  return lazy<ComponentType>(async () => ({ default: (await from())[name] }));
}

export const SignInScreen = load('SignIn', () => import('../features/sign-in/sign-in.tsx'));

/** Pages reached from a mailed link or a callback: no shell, no sign-in needed, no redirect. */
export const OPEN_ROUTES: ScreenRoute[] = [
  { path: '/forgot-password', Screen: load('ForgotPassword', () => import('../features/sign-in/forgot-password.tsx')) },
];

/** Paths below both /admin and /client. */
const PERSONAL_ROUTES: ScreenRoute[] = [
  { path: '/profile', Screen: load('Profile', () => import('../features/profile/profile.tsx')), anyCompany: true },
  { path: '/account', Screen: load('Account', () => import('../features/account/account.tsx')), anyCompany: true },
  { path: '/help', Screen: load('Help', () => import('../features/help/help.tsx')), anyCompany: true },
];

/** Paths below /admin. Lists are the first thing an admin sees, so they alone come with the shell. */
const ADMIN_ROUTES: ScreenRoute[] = [
  ...LIST_SECTIONS.map((section) => ({ path: `/${section.name}`, Screen: () => <ListScreen section={section} /> })),
  { path: '/:kind/edit/:id?', Screen: load('EditorScreen', () => import('../features/editor/editor-screen.tsx')) },
  { path: '/intake', Screen: load('Intake', () => import('../features/intake/intake.tsx')), anyCompany: true },
  { path: '/settings', Screen: load('Settings', () => import('../features/settings/settings.tsx')) },
  { path: '/plugin/*?', Screen: load('Embed', () => import('../features/plugin-settings/embed.tsx')) },
  ...PERSONAL_ROUTES,
];

/** Paths below /client. */
const CLIENT_ROUTES: ScreenRoute[] = [
  { path: '/queue', Screen: load('ClientQueue', () => import('../features/client-area/lists.tsx')) },
  { path: '/stream', Screen: load('ClientStream', () => import('../features/client-area/lists.tsx')) },
  { path: '/search', Screen: load('ClientSearch', () => import('../features/search/client-search.tsx')) },
  { path: '/newsletter', Screen: load('Newsletter', () => import('../features/newsletter/newsletter.tsx')) },
  ...PERSONAL_ROUTES,
];

export const AREAS: Record<Role, { home: string; routes: ScreenRoute[] }> = {
  admin: { home: '/admin/pool', routes: ADMIN_ROUTES },
  client: { home: '/client/queue', routes: CLIENT_ROUTES },
};
