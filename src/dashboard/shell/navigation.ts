import {
  Archive,
  CalendarRange,
  ChartLine,
  CodeXml,
  Contact,
  Globe,
  Handshake,
  Inbox,
  LayoutGrid,
  ListOrdered,
  ListTodo,
  type LucideIcon,
  Mail,
  Plug,
  Radio,
  Server,
  Settings,
  Share2,
  Tag,
  Users,
} from 'lucide-react';
import { CONTENT_TYPES, segmentOf } from '../../api/content-types.ts';
import type { Role, User } from '../../api/contract/authentication.ts';
import type { Counts } from '../../api/contract/item.ts';
import { msg } from '../../api/messages.ts';
import { isOfferedTo, type Offered } from '../data/powers.ts';
import type { LibraryType } from '../shared/items/type-display.ts';
import { LIBRARY_TYPES, TYPE_DISPLAY } from '../shared/items/type-display.ts';

export interface NavigationLink extends Offered {
  label: string;
  href: string;
  icon: LucideIcon;
  count?: keyof Counts;
}

function libraryLink(type: LibraryType): NavigationLink {
  return {
    label: CONTENT_TYPES[type].plural,
    href: `/admin/${segmentOf(type)}`,
    icon: TYPE_DISPLAY[type].icon,
    count: type,
    writers: true,
  };
}

/** What spans all companies. It has no heading, and never folds. */
export const TOP_GROUP = 'Across clients';

/** The sidebar: groups of links for each role. */
const NAVIGATION: Record<Role, Record<string, NavigationLink[]>> = {
  admin: {
    [TOP_GROUP]: [
      { label: 'My work', href: '/admin/work', icon: ListTodo, writers: true },
      { label: 'All clients', href: '/admin/clients', icon: LayoutGrid, writers: true },
    ],
    Content: [
      { label: 'Pool', href: '/admin/pool', icon: Inbox, count: 'pool', writers: true },
      { label: 'Queue', href: '/admin/queue', icon: ListOrdered, count: 'queue', writers: true },
      { label: 'Calendar', href: '/admin/calendar', icon: CalendarRange, writers: true },
      { label: 'Stream', href: '/admin/stream', icon: Radio, count: 'streamed', writers: true },
      { label: 'Archive', href: '/admin/archive', icon: Archive, count: 'archived', writers: true },
    ],
    Library: LIBRARY_TYPES.map(libraryLink),
    Audience: [
      { label: 'Posts', href: '/admin/posts', icon: Share2, writers: true },
      { label: 'Newsletter', href: '/admin/newsletter', icon: Mail },
      { label: 'Leads', href: '/admin/leads', icon: Contact },
      { label: 'Results', href: '/admin/results', icon: ChartLine },
    ],
    Company: [
      { label: 'Website', href: '/admin/website', icon: Globe },
      { label: 'Plugin', href: '/admin/plugin', icon: CodeXml },
      { label: 'Settings', href: '/admin/settings', icon: Settings },
    ],
    Agency: [
      { label: 'People', href: '/admin/people', icon: Users },
      { label: 'Integrations', href: '/admin/integrations', icon: Plug },
      { label: 'Partners', href: '/admin/partners', icon: Handshake, ownerOnly: true },
      { label: 'System', href: '/admin/system', icon: Server, ownerOnly: true },
    ],
  },
  client: {
    [msg('Content')]: [
      { label: msg('Queue'), href: '/client/queue', icon: ListOrdered },
      { label: msg('Stream'), href: '/client/stream', icon: Radio },
    ],
    [msg('Audience')]: [
      { label: msg('Posts'), href: '/client/posts', icon: Share2 },
      { label: msg('Newsletter'), href: '/client/newsletter', icon: Mail },
      { label: msg('Leads'), href: '/client/leads', icon: Contact },
      { label: msg('Redeem offers'), href: '/client/redeem', icon: Tag },
      { label: msg('Results'), href: '/client/results', icon: ChartLine },
    ],
    [msg('Company')]: [{ label: msg('Connections'), href: '/client/connections', icon: Plug }],
  },
};

/** The groups that have a link for this person, each with only those links. */
export function navigationOf(user: User): [group: string, links: NavigationLink[]][] {
  return Object.entries(NAVIGATION[user.role]).flatMap(([group, links]) => {
    const offered = links.filter((link) => isOfferedTo(user, link));
    return offered.length > 0 ? [[group, offered]] : [];
  });
}

export function linkAt(role: Role, path: string): NavigationLink | undefined {
  return Object.values(NAVIGATION[role])
    .flat()
    .find(({ href }) => `${path}/`.startsWith(`${href}/`));
}
