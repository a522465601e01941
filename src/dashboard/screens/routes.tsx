import type { Role } from '../../api/contract/authentication.ts';
import { LIST_SECTIONS } from '../features/content-list/sections.ts';
import { ListScreen } from './content/list-screen.tsx';
import { forAnyCompany, forWritersToo, load, type ScreenRoute } from './screen-route.ts';

export const SignInScreen = load('SignIn', () => import('../features/sign-in/sign-in.tsx'));
export const TwoFactorScreen = load('TwoFactorRequired', () => import('../features/account/two-factor/required.tsx'));

/** Mailed links, callbacks and the gallery: no shell, no sign-in needed, no redirect. */
export const OPEN_ROUTES: ScreenRoute[] = [
  { path: '/forgot-password', Screen: load('ForgotPassword', () => import('../features/sign-in/forgot-password.tsx')) },
  { path: '/reset-password', Screen: load('ResetPassword', () => import('../features/sign-in/set-password.tsx')) },
  { path: '/invitation', Screen: load('AcceptInvitation', () => import('../features/sign-in/set-password.tsx')) },
  { path: '/review', Screen: load('ReviewLink', () => import('../features/review/review-link.tsx')) },
  { path: '/confirm-email', Screen: load('ConfirmEmail', () => import('../features/sign-in/confirm-email.tsx')) },
  { path: '/connect/:network/callback', Screen: load('ConnectCallback', () => import('./connect-callback.tsx')) },
  { path: '/asd', Screen: load('Gallery', () => import('../features/gallery/gallery.tsx')) },
];

const POSTS: ScreenRoute = {
  path: '/posts/:id?/:mode?',
  Screen: load('PostsScreen', () => import('../features/social/composed/posts-screen.tsx')),
  writers: true,
};

const CONTENT: ScreenRoute[] = [
  // Lists are the first thing an admin sees, so they alone come with the shell.
  ...LIST_SECTIONS.map((section) => ({ path: `/${section.name}`, Screen: () => <ListScreen section={section} /> })),
  { path: '/search', Screen: load('AdminSearch', () => import('./content/admin-search.tsx')) },
  { path: '/calendar', Screen: load('Calendar', () => import('../features/release/calendar/calendar.tsx')) },
  { path: '/:kind/edit/:id?', Screen: load('EditorScreen', () => import('./content/editor-screen.tsx')) },
  { path: '/events/preview', Screen: load('EventPreview', () => import('../features/preview/event-preview.tsx')) },
].map(forWritersToo);

const AUDIENCE: ScreenRoute[] = [
  {
    path: '/newsletter/edit/:id?',
    Screen: load('OneNewsletter', () => import('../features/newsletter/one-newsletter.tsx')),
  },
  {
    path: '/newsletter/sequences/:id/:view?/:letterId?',
    Screen: load('OneSequence', () => import('../features/newsletter/sequences/one-sequence.tsx')),
  },
  { path: '/newsletter/:section?', Screen: load('Newsletter', () => import('../features/newsletter/newsletter.tsx')) },
  { path: '/leads', Screen: load('Leads', () => import('../features/leads/leads.tsx')) },
  { path: '/redeem', Screen: load('Redeem', () => import('../features/offers/redeem.tsx')) },
  { path: '/results', Screen: load('ResultsScreen', () => import('../features/results/results.tsx')) },
  { path: '/results/report', Screen: load('Report', () => import('../features/results/report.tsx')) },
];

const COMPANY: ScreenRoute[] = [
  { path: '/intake', Screen: load('NewCompany', () => import('../features/intake/new-company.tsx')), anyCompany: true },
  {
    path: '/intake/spreadsheet',
    Screen: load('FromSpreadsheet', () => import('../features/intake/spreadsheet/from-spreadsheet.tsx')),
    anyCompany: true,
  },
  { path: '/intake/:step', Screen: load('Intake', () => import('../features/intake/intake.tsx')) },
  { path: '/settings/*?', Screen: load('Settings', () => import('./company/settings.tsx')) },
  { path: '/website/*?', Screen: load('Website', () => import('./company/website.tsx')) },
  { path: '/plugin/*?', Screen: load('PluginSettings', () => import('./company/plugin-settings.tsx')) },
];

const AGENCY: ScreenRoute[] = [
  { path: '/work', Screen: load('MyWork', () => import('../features/work/my-work.tsx')), writers: true },
  { path: '/clients/:section?', Screen: load('ClientsScreen', () => import('./clients-screen.tsx')), writers: true },
  { path: '/people/:section?', Screen: load('PeopleScreen', () => import('./people-screen.tsx')) },
  {
    path: '/integrations/:section?',
    Screen: load('Integrations', () => import('../features/integrations/integrations.tsx')),
  },
  { path: '/partners', Screen: load('Partners', () => import('../features/people/partners.tsx')), ownerOnly: true },
  { path: '/system', Screen: load('System', () => import('../features/system/system.tsx')), ownerOnly: true },
  { path: '/system/outbox', Screen: load('Outbox', () => import('../features/system/outbox.tsx')), ownerOnly: true },
].map(forAnyCompany);

const PERSONAL: ScreenRoute[] = [
  { path: '/profile', Screen: load('Profile', () => import('../features/account/profile.tsx')) },
  { path: '/account', Screen: load('Account', () => import('../features/account/account.tsx')) },
  { path: '/help', Screen: load('Help', () => import('../features/help/help.tsx')) },
]
  .map(forAnyCompany)
  .map(forWritersToo);

const CLIENT: ScreenRoute[] = [
  { path: '/queue', Screen: load('ClientQueue', () => import('./client/queue.tsx')) },
  { path: '/stream', Screen: load('ClientStream', () => import('./client/stream.tsx')) },
  { path: '/search', Screen: load('ClientSearch', () => import('./client/search.tsx')) },
  {
    path: '/connections',
    Screen: load('ClientConnections', () => import('../features/social/connections/connections.tsx')),
  },
];

/** Each role's routes, whose paths are below /admin or /client. */
export const AREAS: Record<Role, { home: string; routes: ScreenRoute[] }> = {
  // AUDIENCE comes first, since the editor's path would match a newsletter's too.
  admin: { home: '/admin/pool', routes: [...AUDIENCE, POSTS, ...CONTENT, ...COMPANY, ...AGENCY, ...PERSONAL] },
  client: { home: '/client/queue', routes: [...AUDIENCE, POSTS, ...CLIENT, ...PERSONAL] },
};
