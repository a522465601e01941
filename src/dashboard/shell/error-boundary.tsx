import { Component, type ReactNode } from 'react';
import { t } from '../data/language.ts';
import { Button } from '../ui/buttons/button.tsx';
import { Notice } from '../ui/feedback/notice.tsx';
import { StandalonePage } from '../ui/layout/layout.tsx';

interface State {
  message?: string;
}

export class ErrorBoundary extends Component<{ children: ReactNode }, State> {
  override state: State = {};

  static getDerivedStateFromError(error: unknown): State {
    return { message: error instanceof Error ? error.message : String(error) };
  }

  override render(): ReactNode {
    if (this.state.message === undefined) return this.props.children;
    return (
      <StandalonePage title={t('Unexpected Application Error!')}>
        <Notice tone="danger">{this.state.message}</Notice>
        <Button variant="primary" onClick={() => window.location.reload()}>
          {t('Reload the page')}
        </Button>
        <Button onClick={() => window.location.assign('/')}>{t('Go to the dashboard')}</Button>
      </StandalonePage>
    );
  }
}
