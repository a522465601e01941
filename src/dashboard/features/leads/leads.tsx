import type { ReactNode } from 'react';
import { useCompany } from '../../data/company.ts';
import { t } from '../../data/language.ts';
import { useTabs } from '../../data/tabs.ts';
import { useAddress } from '../../data/use-address.ts';
import { MailSettingsButton } from '../../shared/mail/mail-settings.tsx';
import { Notice } from '../../ui/feedback/notice.tsx';
import { Page } from '../../ui/layout/layout.tsx';
import { Tabs } from '../../ui/layout/tabs.tsx';
import { AttendeeLists } from './attendee-lists.tsx';
import { EnquiryList } from './enquiries/enquiry-list.tsx';
import { Forms } from './forms/forms.tsx';
import { LeadList } from './lead-list.tsx';

const SECTIONS = { '': LeadList, enquiries: EnquiryList, attendees: AttendeeLists, forms: Forms };

export function Leads(): ReactNode {
  const { is_sample } = useCompany();
  const { tabs, current } = useTabs('leads', useAddress().params.get('show'));
  const Section = SECTIONS[current.name];
  return (
    <Page
      title={t('Leads')}
      description={t('Everyone who got in touch, registered, downloaded, signed up or subscribed.')}
      actions={<MailSettingsButton />}
    >
      <Notice>{is_sample && t('The sample’s own leads are fictional, and get no mail.')}</Notice>
      <Tabs wraps label={t('Lead sections')} tabs={tabs} current={current.href} />
      <Section />
    </Page>
  );
}
