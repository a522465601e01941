import type { ReactNode } from 'react';
import { useUser } from '../../data/session.ts';
import { Card, Facts, Page } from '../../ui/layout.tsx';

export function Account(): ReactNode {
  const { email, username } = useUser();
  return (
    <Page narrow title="Account Settings">
      <Card title="How you sign in">
        <Facts facts={{ Email: email, Username: username }} />
      </Card>
    </Page>
  );
}
