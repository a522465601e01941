import type { ReactNode } from 'react';
import { t } from '../data/language.ts';
import { useSession } from '../data/session.ts';
import { likelyLanguage, useLanguageReady } from '../data/use-language.ts';
import { Notice } from '../ui/feedback/notice.tsx';
import { Spinner } from '../ui/feedback/spinner.tsx';
import { StandalonePage } from '../ui/layout/layout.tsx';

/** Shown until the server has said whether the stored sign-in holds. */
export function Checking(): ReactNode {
  const problem = useSession((session) => session.problem);
  const isReady = useLanguageReady(problem ? likelyLanguage() : undefined);
  if (!problem || !isReady) return <Spinner page />;
  return (
    <StandalonePage title={t('Waiting for the server')}>
      <Notice tone="warning">{t(problem)}</Notice>
      <p className="muted">
        {t('You are not signed out. This page keeps trying, and opens as soon as the server answers.')}
      </p>
    </StandalonePage>
  );
}
