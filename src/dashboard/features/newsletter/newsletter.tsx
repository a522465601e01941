import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useParams } from 'wouter';
import { t } from '../../data/language.ts';
import { useTabs } from '../../data/tabs.ts';
import { ButtonLink } from '../../ui/buttons/button.tsx';
import { Page } from '../../ui/layout/layout.tsx';
import { Tabs } from '../../ui/layout/tabs.tsx';
import { NewsletterList } from './newsletter-list.tsx';
import { NewsletterSettings } from './newsletter-settings.tsx';
import { OwnAddress } from './own-address/own-address.tsx';
import { Readiness } from './readiness.tsx';
import { SequenceList } from './sequences/sequence-list.tsx';
import { Subscribers } from './subscribers/subscribers.tsx';
import { useNewsletterHome } from './use-newsletter.ts';

const SECTIONS = {
  '': NewsletterList,
  sequences: SequenceList,
  subscribers: Subscribers,
  settings: NewsletterSettings,
  address: OwnAddress,
};

export function Newsletter(): ReactNode {
  const home = useNewsletterHome();
  const { tabs, current } = useTabs('newsletter', useParams().section);
  const Section = SECTIONS[current.name];
  return (
    <Page
      narrow
      title={t('Newsletter')}
      description={t('Your news and the best of the stream, mailed to those who asked for it.')}
      actions={
        <ButtonLink variant={current.name ? 'secondary' : 'primary'} icon={Plus} href={`${home}/edit`}>
          {t('New newsletter')}
        </ButtonLink>
      }
    >
      <Tabs wraps label={t('Newsletter sections')} tabs={tabs} current={current.href} />
      {!current.name && <Readiness />}
      <Section />
    </Page>
  );
}
