import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useParams } from 'wouter';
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
  { path: '', label: 'Newsletters', Section: NewsletterList },
  { path: '/sequences', label: 'Sequences', Section: SequenceList },
  { path: '/subscribers', label: 'Subscribers', Section: Subscribers },
  { path: '/settings', label: 'Digest and sender', Section: NewsletterSettings },
  { path: '/address', label: 'Own address', Section: OwnAddress },
] as const;

export function Newsletter(): ReactNode {
  const home = useNewsletterHome();
  const { section } = useParams();
  const { path, Section } = SECTIONS.find((each) => each.path === `/${section}`) ?? SECTIONS[0];
  return (
    <Page
      narrow
      title="Newsletter"
      description="Your news and the best of the stream, mailed to those who asked for it."
      actions={
        <ButtonLink variant={path ? 'secondary' : 'primary'} icon={Plus} href={`${home}/edit`}>
          New newsletter
        </ButtonLink>
      }
    >
      <Tabs
        wraps
        label="Newsletter sections"
        tabs={SECTIONS.map((each) => ({ href: home + each.path, label: each.label }))}
        current={home + path}
      />
      {!path && <Readiness />}
      <Section />
    </Page>
  );
}
