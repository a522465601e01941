import type { ReactNode } from 'react';
import { useCompany } from '../../data/company.ts';
import { useUser } from '../../data/session.ts';
import { useAddress } from '../../data/use-address.ts';
import { Page } from '../../ui/layout.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Tabs } from '../../ui/tabs.tsx';
import { Gatherings } from './gatherings.tsx';
import { LeadList } from './lead-list.tsx';
import { MailSettingsButton } from './mail-settings.tsx';

export function Leads(): ReactNode {
  const { role } = useUser();
  const { is_sample } = useCompany();
  const showsAttendees = useAddress().params.get('show') === 'attendees';
  const everyone = { href: `/${role}/leads`, label: 'Everyone' };
  const attendees = { href: `/${role}/leads?show=attendees`, label: 'Attendee lists' };
  return (
    <Page
      title="Leads"
      description="Everyone who registered, downloaded, signed up or subscribed."
      actions={<MailSettingsButton />}
    >
      <Notice>{is_sample && 'The sample’s own leads are fictional, and get no mail.'}</Notice>
      <Tabs label="Lead sections" tabs={[everyone, attendees]} current={(showsAttendees ? attendees : everyone).href} />
      {showsAttendees ? <Gatherings /> : <LeadList />}
    </Page>
  );
}
