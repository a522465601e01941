import { load, type ScreenRoute } from './screen-route.ts';

export const SignInScreen = load('SignIn', () => import('../../features/sign-in/sign-in.tsx'));

export const MAILED_ROUTES: ScreenRoute[] = [
  {
    path: '/forgot-password',
    Screen: load('ForgotPassword', () => import('../../features/sign-in/forgot-password.tsx')),
  },
];

/** Paths below both /admin and /client. */
export const PERSONAL_ROUTES: ScreenRoute[] = [
  { path: '/profile', Screen: load('Profile', () => import('../../features/profile/profile.tsx')), anyCompany: true },
  { path: '/account', Screen: load('Account', () => import('../../features/account/account.tsx')), anyCompany: true },
  { path: '/help', Screen: load('Help', () => import('../../features/help/help.tsx')), anyCompany: true },
];
