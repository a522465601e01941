import { Tag } from 'lucide-react';
import type { ReactNode } from 'react';
import { ButtonLink } from '../../ui/button.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { Page } from '../../ui/layout.tsx';
import { editorPath } from '../items/paths.ts';

export function Offers(): ReactNode {
  return (
    <Page title="Offers">
      <EmptyState
        icon={Tag}
        title="No offers"
        action={<ButtonLink href={editorPath('articles')}>Write an article</ButtonLink>}
      >
        Offers are not a content type of their own. To announce one, write it up as an article.
      </EmptyState>
    </Page>
  );
}
