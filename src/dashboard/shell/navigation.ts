import { Archive, CodeXml, Inbox, ListOrdered, type LucideIcon, Mail, Radio, Settings } from 'lucide-react';
import type { Role } from '../../api/contract/authentication.ts';
import type { Counts } from '../../api/contract/item.ts';

export interface NavigationLink {
  label: string;
  href: string;
  icon: LucideIcon;
  count?: keyof Counts;
}

/** The sidebar: groups of links for each role. */
export const NAVIGATION: Record<Role, Record<string, NavigationLink[]>> = {
  admin: {
    Content: [
      { label: 'Pool', href: '/admin/pool', icon: Inbox, count: 'pool' },
      { label: 'Queue', href: '/admin/queue', icon: ListOrdered, count: 'queue' },
      { label: 'Stream', href: '/admin/stream', icon: Radio, count: 'streamed' },
      { label: 'Archive', href: '/admin/archive', icon: Archive, count: 'archived' },
    ],
    Company: [
      { label: 'Plugin', href: '/admin/plugin', icon: CodeXml },
      { label: 'Settings', href: '/admin/settings', icon: Settings },
    ],
  },
  client: {
    Content: [
      { label: 'Queue', href: '/client/queue', icon: ListOrdered },
      { label: 'Stream', href: '/client/stream', icon: Radio },
      { label: 'Newsletter', href: '/client/newsletter', icon: Mail },
    ],
  },
};

export function linkAt(role: Role, path: string): NavigationLink | undefined {
  return Object.values(NAVIGATION[role])
    .flat()
    .find(({ href }) => `${path}/`.startsWith(`${href}/`));
}
