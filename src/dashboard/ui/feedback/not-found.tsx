import { Compass } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../data/language.ts';
import { ButtonLink } from '../buttons/button.tsx';
import { Page } from '../layout/layout.tsx';
import { EmptyState } from './empty-state.tsx';

export function NotFound(): ReactNode {
  return (
    <Page title={t('Page not found')}>
      <EmptyState
        icon={Compass}
        title={t('There is nothing at this address')}
        action={<ButtonLink href="/">{t('Go to the dashboard')}</ButtonLink>}
      >
        {t('The link may be mistyped or out of date.')}
      </EmptyState>
    </Page>
  );
}
