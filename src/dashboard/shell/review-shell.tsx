import type { ReactNode } from 'react';
import { CompanyContext } from '../data/company.ts';
import { t } from '../data/language.ts';
import { signOut } from '../data/session.ts';
import { useApi } from '../data/use-api.ts';
import { ClientQueue } from '../screens/client/queue.tsx';
import { Button } from '../ui/buttons/button.tsx';
import { Wordmark } from '../ui/display/wordmark.tsx';
import { Loaded } from '../ui/feedback/loaded.tsx';
import { notifyError } from '../ui/feedback/toast.tsx';
import { InLanguage } from './in-language.tsx';
import styles from './review-shell.module.css';

/** All that a review link opens: one company's queue. */
export function ReviewShell(): ReactNode {
  const query = useApi('GET articles/companies_and_industries', {});
  const draw = (): ReactNode => (
    <Loaded query={query} fallback={null} quiet>
      {({ items: companies }) => (
        <CompanyContext value={{ companies, current: companies[0] }}>
          <header className={styles.header}>
            <Wordmark />
            <span className="muted truncate">{companies[0]?.company_name}</span>
            <Button onClick={() => signOut().catch(notifyError)}>{t('Sign Out')}</Button>
          </header>
          <main>{companies.length > 0 && <ClientQueue />}</main>
        </CompanyContext>
      )}
    </Loaded>
  );
  return (
    <InLanguage company={query.data?.items[0]} isWaiting={!query.data && !query.error}>
      {draw}
    </InLanguage>
  );
}
