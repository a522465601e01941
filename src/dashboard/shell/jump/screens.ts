import { FileSpreadsheet, LifeBuoy, Plus, Server, Settings, Tag, UserRound } from 'lucide-react';
import { CONTENT_TYPES, contentTypes, editorPath } from '../../../api/content-types.ts';
import type { Role, User } from '../../../api/contract/authentication.ts';
import { msg } from '../../../api/messages.ts';
import { isOfferedTo, type Powers } from '../../data/powers.ts';
import { hasTabs, tabsOf } from '../../data/tabs.ts';
import { type NavigationLink, navigationOf } from '../navigation.ts';

export interface Screen extends NavigationLink {
  /** Where it is found. */
  within: string;
}

const FOR_ADMINS: Screen[] = [
  { label: 'Onboard a company', within: 'All clients', href: '/admin/intake', icon: Plus },
  {
    label: 'Onboard from a spreadsheet',
    within: 'All clients',
    href: '/admin/intake/spreadsheet',
    icon: FileSpreadsheet,
  },
  { label: 'New social post', within: 'Posts', href: '/admin/posts/new', icon: Plus, writers: true },
  { label: 'Redeem offers', within: 'Offers', href: '/admin/redeem', icon: Tag },
  { label: 'Outbox', within: 'System', href: '/admin/system/outbox', icon: Server, ownerOnly: true },
  ...contentTypes.map((type) => ({
    label: `New ${CONTENT_TYPES[type].singular.toLowerCase()}`,
    within: 'Content',
    href: editorPath(type),
    icon: Plus,
    writers: true,
  })),
];

function personal(role: Role): Screen[] {
  return [
    { label: msg('My Profile'), href: `/${role}/profile`, icon: UserRound },
    { label: msg('Account Settings'), href: `/${role}/account`, icon: Settings },
    { label: msg('Need Help?'), href: `/${role}/help`, icon: LifeBuoy },
  ].map((link) => ({ ...link, within: msg('You'), writers: true }));
}

/** Every screen that this person may open, the sidebar's first. */
export function screensOf(user: User, powers: Powers): Screen[] {
  const links = navigationOf(user).flatMap(([within, group]) => group.map((link) => ({ ...link, within })));
  const tabs = links.flatMap((link) => {
    const screen = link.href.replace(`/${user.role}/`, '');
    const named = hasTabs(screen) ? tabsOf(screen, user.role, powers).filter(({ label }) => label !== link.label) : [];
    return named.map(({ label, href }) => ({ ...link, label, href, within: link.label }));
  });
  const others = [...(user.role === 'admin' ? FOR_ADMINS : []), ...personal(user.role)];
  return [...links, ...tabs, ...others.filter((screen) => isOfferedTo(user, screen))];
}
