import type { ReactNode } from 'react';
import type { Role } from '../../../api/contract/authentication.ts';
import { useUser } from '../../data/session.ts';
import { Card, Facts, Page } from '../../ui/layout.tsx';

const GUIDES: Record<Role, Record<string, Record<string, string>>> = {
  admin: {
    'From draft to website': {
      '1. Onboard': 'Open the company switcher at the top of the sidebar and choose Onboard a company.',
      '2. Write': 'Choose New article. Saved drafts wait in the pool, where only your team sees them.',
      '3. Queue': 'Queue what is ready. The client can read it there.',
      '4. Publish': 'Publishing puts it on the company’s stream.',
      '5. Embed': 'Copy the snippet from Plugin into the client’s website, once.',
    },
    'Good to know': {
      'Missing something?': 'Lists start with what was added today. Choose All dates, or use Search.',
      'Wrong button?': 'Queue, Publish and Archive each offer Undo, and anything can go back to the pool.',
      'Closed the tab?': 'Unsaved text is kept in this browser and returns when you open the item again.',
    },
  },
  client: {
    'Your content': {
      Queue: 'What your agency has lined up. Open an item to read it.',
      Stream: 'What visitors can read on your website now.',
      'Want a change?': 'Tell your account manager, who can edit or withdraw anything.',
    },
  },
};

export function Help(): ReactNode {
  const { role } = useUser();
  return (
    <Page narrow title="Need Help?" description="Tributary in a minute.">
      {Object.entries(GUIDES[role]).map(([title, facts]) => (
        <Card key={title} title={title}>
          <Facts facts={facts} />
        </Card>
      ))}
    </Page>
  );
}
