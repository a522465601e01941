import type { ReactNode } from 'react';
import { t } from '../../data/language.ts';
import { useUser } from '../../data/session.ts';
import { Card, Facts, Page } from '../../ui/layout/layout.tsx';
import { GUIDES } from './guides.ts';

export function Help(): ReactNode {
  const { role, is_writer } = useUser();
  return (
    <Page narrow title={t('Need Help?')} description={t('How it all works, in a minute.')}>
      {Object.entries(GUIDES[is_writer ? 'writer' : role]).map(([title, facts]) => (
        <Card key={title} title={t(title)}>
          <Facts facts={Object.fromEntries(Object.entries(facts).map(([topic, tip]) => [t(topic), t(tip)]))} />
        </Card>
      ))}
    </Page>
  );
}
