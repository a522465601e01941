import type { ReactNode } from 'react';
import { useUser } from '../../data/session.ts';
import { Card, Facts, Page } from '../../ui/layout.tsx';

export function Profile(): ReactNode {
  const { name, role, is_owner, partner_name } = useUser();
  return (
    <Page narrow title="My Profile">
      <Card title="About you">
        <Facts
          facts={{
            Name: name,
            Role: is_owner ? 'Owner' : { admin: 'Admin', client: 'Client' }[role],
            Agency: partner_name,
          }}
        />
      </Card>
    </Page>
  );
}
