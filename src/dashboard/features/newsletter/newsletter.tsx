import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useParams } from 'wouter';
import { msg } from '../../../api/messages.ts';
import { t } from '../../data/language.ts';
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

const SECTIONS = [
  { path: '', label: msg('Newsletters'), Section: NewsletterList },
  { path: '/sequences', label: msg('Sequences'), Section: SequenceList },
  { path: '/subscribers', label: msg('Subscribers'), Section: Subscribers },
  { path: '/settings', label: msg('Digest and sender'), Section: NewsletterSettings },
  { path: '/address', label: msg('Own address'), Section: OwnAddress },
] as const;

export function Newsletter(): ReactNode {
  const home = useNewsletterHome();
  const { section } = useParams();
  const { path, Section } = SECTIONS.find((each) => each.path === `/${section}`) ?? SECTIONS[0];
  return (
    <Page
      narrow
      title={t('Newsletter')}
      description={t('Your news and the best of the stream, mailed to those who asked for it.')}
      actions={
        <ButtonLink variant={path ? 'secondary' : 'primary'} icon={Plus} href={`${home}/edit`}>
          {t('New newsletter')}
        </ButtonLink>
      }
    >
      <Tabs
        wraps
        label={t('Newsletter sections')}
        tabs={SECTIONS.map((each) => ({ href: home + each.path, label: t(each.label) }))}
        current={home + path}
      />
      {!path && <Readiness />}
      <Section />
    </Page>
  );
}
