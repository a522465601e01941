import {
  Archive,
  BookOpen,
  CalendarDays,
  CalendarRange,
  ChartLine,
  CodeXml,
  Contact,
  FileChartColumn,
  Handshake,
  Inbox,
  LayoutGrid,
  ListOrdered,
  type LucideIcon,
  Mail,
  Radio,
  Server,
  Settings,
  Share2,
  Tag,
  Users,
  Video,
} from 'lucide-react';
import type { Role } from '../../api/contract/authentication.ts';
import type { Counts } from '../../api/contract/item.ts';

export interface NavigationLink {
  label: string;
  href: string;
  icon: LucideIcon;
  count?: keyof Counts;
  ownerOnly?: true;
}

/** The sidebar: groups of links for each role. */
export const NAVIGATION: Record<Role, Record<string, NavigationLink[]>> = {
  admin: {
    Content: [
      { label: 'Pool', href: '/admin/pool', icon: Inbox, count: 'pool' },
      { label: 'Queue', href: '/admin/queue', icon: ListOrdered, count: 'queue' },
      { label: 'Calendar', href: '/admin/calendar', icon: CalendarRange },
      { label: 'Stream', href: '/admin/stream', icon: Radio, count: 'streamed' },
      { label: 'Archive', href: '/admin/archive', icon: Archive, count: 'archived' },
    ],
    Library: [
      { label: 'Specialty Guides', href: '/admin/specialty-guides', icon: BookOpen, count: 'specialty_guides' },
      { label: 'Events', href: '/admin/events', icon: CalendarDays, count: 'events' },
      { label: 'Webinars', href: '/admin/webinars', icon: Video, count: 'webinars' },
      { label: 'Reports', href: '/admin/reports', icon: FileChartColumn, count: 'reports' },
      { label: 'Offers', href: '/admin/offers', icon: Tag, count: 'offers' },
    ],
    Audience: [
      { label: 'Newsletter', href: '/admin/newsletter', icon: Mail },
      { label: 'Leads', href: '/admin/leads', icon: Contact },
      { label: 'Results', href: '/admin/results', icon: ChartLine },
    ],
    Company: [
      { label: 'Plugin', href: '/admin/plugin', icon: CodeXml },
      { label: 'Settings', href: '/admin/settings', icon: Settings },
    ],
    Agency: [
      { label: 'All clients', href: '/admin/clients', icon: LayoutGrid },
      { label: 'People', href: '/admin/people', icon: Users },
      { label: 'Partners', href: '/admin/partners', icon: Handshake, ownerOnly: true },
      { label: 'System', href: '/admin/system', icon: Server, ownerOnly: true },
    ],
  },
  client: {
    Content: [
      { label: 'Queue', href: '/client/queue', icon: ListOrdered },
      { label: 'Stream', href: '/client/stream', icon: Radio },
    ],
    Audience: [
      { label: 'Newsletter', href: '/client/newsletter', icon: Mail },
      { label: 'Leads', href: '/client/leads', icon: Contact },
      { label: 'Results', href: '/client/results', icon: ChartLine },
    ],
    Company: [{ label: 'Connections', href: '/client/connections', icon: Share2 }],
  },
};

export function linkAt(role: Role, path: string): NavigationLink | undefined {
  return Object.values(NAVIGATION[role])
    .flat()
    .find(({ href }) => `${path}/`.startsWith(`${href}/`));
}
