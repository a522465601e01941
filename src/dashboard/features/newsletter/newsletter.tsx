import { Mail } from 'lucide-react';
import type { ReactNode } from 'react';
import { ButtonLink } from '../../ui/button.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { Page } from '../../ui/layout.tsx';

export function Newsletter(): ReactNode {
  return (
    <Page title="Newsletter">
      <EmptyState
        icon={Mail}
        title="No newsletters"
        action={<ButtonLink href="/client/stream">See your stream</ButtonLink>}
      >
        This version does not send newsletters. Your readers find everything on your stream.
      </EmptyState>
    </Page>
  );
}
