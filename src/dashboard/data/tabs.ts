import type { Role } from '../../api/contract/authentication.ts';
import { msg } from '../../api/messages.ts';
import { translated } from './language.ts';
import { type Powers, usePowers } from './powers.ts';
import { useUser } from './session.ts';

/** The labels of each screen's tabs, by their names in the address. The screens and Jump to both read this. */
const TABS = {
  clients: { '': 'Attention', calendar: 'Calendar', results: 'Results' },
  newsletter: {
    '': msg('Newsletters'),
    sequences: msg('Sequences'),
    subscribers: msg('Subscribers'),
    settings: msg('Digest and sender'),
    address: msg('Own address'),
  },
  leads: { '': msg('Everyone'), enquiries: msg('Enquiries'), attendees: msg('Attendee lists'), forms: msg('Forms') },
  website: { '': 'Home', pages: 'Pages', authors: 'Authors', redirects: 'Redirects', import: 'Import' },
  plugin: {
    '': 'Embed',
    banner: 'Banner',
    content: 'Content',
    wording: 'Wording',
    products: 'Products and services',
    links: 'Social and Google',
    sites: 'Sites',
  },
  settings: {
    '': 'General',
    branding: 'Branding',
    profile: 'Profile',
    generation: 'Generation',
    release: 'Release',
    connections: 'Connections',
    activity: 'Activity',
  },
  people: { '': 'People', activity: 'Activity', brand: 'Agency brand' },
  integrations: { '': 'Webhooks', keys: 'API keys', assistant: 'AI assistant' },
};

/** The tabs that not everyone who can open their screen gets. */
const NEEDS: Record<string, keyof Powers> = {
  'clients/': 'mayManage',
  'clients/results': 'mayManage',
  'people/brand': 'runsAgency',
};

export type TabbedScreen = keyof typeof TABS;
export type TabName<Screen extends TabbedScreen> = keyof (typeof TABS)[Screen];

interface ScreenTab<Screen extends TabbedScreen> {
  name: TabName<Screen>;
  label: string;
  href: string;
}

export const hasTabs = (screen: string): screen is TabbedScreen => Object.hasOwn(TABS, screen);

export function tabsOf<Screen extends TabbedScreen>(screen: Screen, role: Role, powers: Powers): ScreenTab<Screen>[] {
  return Object.entries(TABS[screen]).flatMap(([name, label]) => {
    const need = NEEDS[`${screen}/${name}`];
    const href = `/${role}/${screen}${name && (screen === 'leads' ? `?show=${name}` : `/${name}`)}`;
    return need && !powers[need] ? [] : [{ name: name as TabName<Screen>, label, href }];
  });
}

/** A screen's tabs, and the one that the address names or else the first. */
export function useTabs<Screen extends TabbedScreen>(
  screen: Screen,
  named: string | null | undefined,
): { tabs: ScreenTab<Screen>[]; current: ScreenTab<Screen> } {
  const tabs = translated(tabsOf(screen, useUser().role, usePowers()));
  const current = tabs.find(({ name }) => name === named) ?? tabs[0];
  if (!current) throw new Error(`No tab of ${screen} is open to this person.`);
  return { tabs, current };
}
