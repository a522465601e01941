import type { ReactNode } from 'react';
import { msg } from '../../../api/messages.ts';
import { useCompany } from '../../data/company.ts';
import { t } from '../../data/language.ts';
import { useUser } from '../../data/session.ts';
import { useAddress } from '../../data/use-address.ts';
import { MailSettingsButton } from '../../shared/mail/mail-settings.tsx';
import { Notice } from '../../ui/feedback/notice.tsx';
import { Page } from '../../ui/layout/layout.tsx';
import { Tabs } from '../../ui/layout/tabs.tsx';
import { AttendeeLists } from './attendee-lists.tsx';
import { EnquiryList } from './enquiries/enquiry-list.tsx';
import { Forms } from './forms/forms.tsx';
import { LeadList } from './lead-list.tsx';

const EVERYONE = { show: '', label: msg('Everyone'), Section: LeadList };
const SECTIONS = [
  EVERYONE,
  { show: 'enquiries', label: msg('Enquiries'), Section: EnquiryList },
  { show: 'attendees', label: msg('Attendee lists'), Section: AttendeeLists },
  { show: 'forms', label: msg('Forms'), Section: Forms },
];

export function Leads(): ReactNode {
  const { role } = useUser();
  const { is_sample } = useCompany();
  const shown = useAddress().params.get('show');
  const { show, Section } = SECTIONS.find((section) => section.show === shown) ?? EVERYONE;
  const hrefOf = (name: string): string => `/${role}/leads${name && `?show=${name}`}`;
  const tabs = SECTIONS.map(({ show, label }) => ({ href: hrefOf(show), label: t(label) }));
  return (
    <Page
      title={t('Leads')}
      description={t('Everyone who got in touch, registered, downloaded, signed up or subscribed.')}
      actions={<MailSettingsButton />}
    >
      <Notice>{is_sample && t('The sample’s own leads are fictional, and get no mail.')}</Notice>
      <Tabs wraps label={t('Lead sections')} tabs={tabs} current={hrefOf(show)} />
      <Section />
    </Page>
  );
}
