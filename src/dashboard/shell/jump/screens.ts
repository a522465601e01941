import {
  CalendarRange,
  ChartLine,
  FileSpreadsheet,
  LifeBuoy,
  Palette,
  Plus,
  Settings,
  Tag,
  UserRound,
} from 'lucide-react';
import { CONTENT_TYPES, contentTypes, editorPath } from '../../../api/content-types.ts';
import type { Role, User } from '../../../api/contract/authentication.ts';
import { msg } from '../../../api/messages.ts';
import { isOfferedTo, type Powers } from '../../data/powers.ts';
import { type NavigationLink, navigationOf } from '../navigation.ts';

export interface Screen extends NavigationLink {
  /** Where it is found. */
  within: string;
}

/** The tabs of the sidebar's screens, each with what it adds to the screen's address. */
const TABS: Record<string, Record<string, string>> = {
  Settings: {
    Branding: '/branding',
    Profile: '/profile',
    Generation: '/generation',
    Release: '/release',
    Connections: '/connections',
    Activity: '/activity',
  },
  Website: { Pages: '/pages', Authors: '/authors', Redirects: '/redirects', Import: '/import' },
  Plugin: {
    Banner: '/banner',
    Content: '/content',
    'Products and services': '/products',
    'Social and Google': '/links',
    Sites: '/sites',
  },
  Newsletter: {
    [msg('Sequences')]: '/sequences',
    [msg('Subscribers')]: '/subscribers',
    [msg('Digest and sender')]: '/settings',
  },
  Leads: {
    [msg('Enquiries')]: '?show=enquiries',
    [msg('Attendee lists')]: '?show=attendees',
    [msg('Forms')]: '?show=forms',
  },
  People: { Activity: '/activity' },
  Integrations: { Webhooks: '', 'API keys': '/keys', 'AI assistant': '/assistant' },
  System: { Outbox: '/outbox' },
};

const FOR_ADMINS: Screen[] = [
  { label: 'Calendar', within: 'All clients', href: '/admin/clients/calendar', icon: CalendarRange, writers: true },
  { label: 'Results', within: 'All clients', href: '/admin/clients/results', icon: ChartLine },
  { label: 'Onboard a company', within: 'All clients', href: '/admin/intake', icon: Plus },
  {
    label: 'Onboard from a spreadsheet',
    within: 'All clients',
    href: '/admin/intake/spreadsheet',
    icon: FileSpreadsheet,
  },
  { label: 'New social post', within: 'Posts', href: '/admin/posts/new', icon: Plus, writers: true },
  { label: 'Redeem offers', within: 'Offers', href: '/admin/redeem', icon: Tag },
  ...contentTypes.map((type) => ({
    label: `New ${CONTENT_TYPES[type].singular.toLowerCase()}`,
    within: 'Content',
    href: editorPath(type),
    icon: Plus,
    writers: true,
  })),
];

const BRAND: Screen = { label: 'Agency brand', within: 'People', href: '/admin/people/brand', icon: Palette };

function personal(role: Role): Screen[] {
  return [
    { label: msg('My Profile'), href: `/${role}/profile`, icon: UserRound },
    { label: msg('Account Settings'), href: `/${role}/account`, icon: Settings },
    { label: msg('Need Help?'), href: `/${role}/help`, icon: LifeBuoy },
  ].map((link) => ({ ...link, within: msg('You'), writers: true }));
}

/** Every screen that this person may open, the sidebar's first. */
export function screensOf(user: User, { runsAgency }: Powers): Screen[] {
  const links = navigationOf(user).flatMap(([within, group]) => group.map((link) => ({ ...link, within })));
  const tabs = links.flatMap((link) =>
    Object.entries(TABS[link.label] ?? {}).map(([label, path]) => ({
      ...link,
      label,
      within: link.label,
      href: link.href + path,
    })),
  );
  const others = [...(user.role === 'admin' ? FOR_ADMINS : []), ...(runsAgency ? [BRAND] : []), ...personal(user.role)];
  return [...links, ...tabs, ...others.filter((screen) => isOfferedTo(user, screen))];
}
