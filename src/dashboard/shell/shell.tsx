import { type ReactNode, Suspense, useEffect, useRef, useState } from 'react';
import { Route, Switch, useLocation } from 'wouter';
import { CompanyContext, useChosenCompany } from '../data/company.ts';
import { t } from '../data/language.ts';
import { isOfferedTo } from '../data/powers.ts';
import { rereadUser, useUser } from '../data/session.ts';
import { useApi } from '../data/use-api.ts';
import { AREAS } from '../screens/routes.tsx';
import { Loaded } from '../ui/feedback/loaded.tsx';
import { NotFound } from '../ui/feedback/not-found.tsx';
import { Spinner } from '../ui/feedback/spinner.tsx';
import { atLeisure, onDemand } from '../ui/on-demand.tsx';

import { Header } from './header.tsx';
import { InLanguage } from './in-language.tsx';
import styles from './shell.module.css';
import { Sidebar } from './sidebar.tsx';

const Dialog = atLeisure(async () => (await import('../ui/overlays/dialog.tsx')).Dialog);
const NoCompany = onDemand(async () => (await import('./no-company.tsx')).NoCompany);

export function Shell(): ReactNode {
  const user = useUser();
  const { role } = user;
  const routes = AREAS[role].routes.filter((route) => isOfferedTo(user, route));
  const query = useApi('GET articles/companies_and_industries', {});
  const companies = query.data?.items ?? [];
  const current = useChosenCompany(companies);
  const [isDrawerOpen, setDrawerOpen] = useState(false);
  const closeDrawer = (): void => setDrawerOpen(false);
  const waiting = role === 'admin' ? <Spinner page /> : null;

  useEffect(() => {
    window.addEventListener('focus', rereadUser);
    return () => window.removeEventListener('focus', rereadUser);
  }, []);

  const draw = (): ReactNode => (
    <CompanyContext value={{ companies, current }}>
      <div className={styles.shell}>
        <a className={styles.skip} href="#main">
          {t('Skip to content')}
        </a>
        <Header onOpenNavigation={() => setDrawerOpen(true)} />
        <div className={styles.side}>{query.data && <Sidebar />}</div>
        {isDrawerOpen && (
          <Dialog title={t('Navigation')} shape="drawer" onClose={closeDrawer}>
            <Sidebar onNavigate={closeDrawer} />
          </Dialog>
        )}
        <Main>
          <Loaded query={query} fallback={waiting} quiet>
            {() => (
              <Suspense fallback={waiting}>
                <Switch>
                  {routes.map(({ path, Screen, anyCompany }) => (
                    <Route key={path} path={`/${role}${path}`}>
                      {anyCompany ? <Screen /> : current ? <Screen key={current.company_id} /> : <NoCompany />}
                    </Route>
                  ))}
                  <Route>
                    <NotFound />
                  </Route>
                </Switch>
              </Suspense>
            )}
          </Loaded>
        </Main>
      </div>
    </CompanyContext>
  );
  return (
    <InLanguage company={current} isWaiting={!query.data && !query.error}>
      {draw}
    </InLanguage>
  );
}

/** Such as `admin-events-preview`. */
const pageNameAt = (path: string): string => path.split('/').filter(Boolean).join('-');

/** Takes the focus when the control that led here is gone, so that the keyboard does not start over. */
function Main({ children }: { children: ReactNode }): ReactNode {
  const [path] = useLocation();
  const main = useRef<HTMLElement>(null);
  const shown = useRef(path);

  useEffect(() => {
    if (shown.current === path) return;
    shown.current = path;
    if (main.current?.contains(document.activeElement)) return;
    window.scrollTo(0, 0);
    if (document.activeElement === document.body) main.current?.focus({ preventScroll: true });
  }, [path]);

  return (
    <main ref={main} id="main" tabIndex={-1} className={styles.main} data-page={pageNameAt(path)}>
      {children}
    </main>
  );
}
