import type { ReactNode } from 'react';
import { useParams } from 'wouter';
import { useTabs } from '../../data/tabs.ts';
import { Page } from '../../ui/layout/layout.tsx';
import { Tabs } from '../../ui/layout/tabs.tsx';
import { Assistant } from './keys/assistant.tsx';
import { Keys } from './keys/keys.tsx';
import { Webhooks } from './webhooks/webhooks.tsx';

const SECTIONS = { '': Webhooks, keys: Keys, assistant: Assistant };

export function Integrations(): ReactNode {
  const { tabs, current } = useTabs('integrations', useParams().section);
  const Section = SECTIONS[current.name];
  return (
    <Page narrow title="Integrations" description="Connect a CRM, your own programs, or a writer’s assistant.">
      <Tabs label="Integrations sections" tabs={tabs} current={current.href} />
      <Section />
    </Page>
  );
}
