import { type ReactNode, Suspense, useEffect } from 'react';
import { Redirect, Route, Switch, useLocation } from 'wouter';
import { useLanguage } from '../data/language.ts';
import { checkSession, useSession } from '../data/session.ts';
import { AREAS, OPEN_ROUTES, SignInScreen, TwoFactorScreen } from '../screens/routes.tsx';
import { Toasts } from '../ui/feedback/toast.tsx';
import { onDemand } from '../ui/on-demand.tsx';
import { AskDialog } from '../ui/overlays/ask.tsx';
import { Checking } from './checking.tsx';
import { ErrorBoundary } from './error-boundary.tsx';
import { InLanguage } from './in-language.tsx';
import { Shell } from './shell.tsx';

const ReviewShell = onDemand(async () => (await import('./review-shell.tsx')).ReviewShell);

export function App(): ReactNode {
  const status = useSession((session) => session.status);
  // The toasts outlast a change of language.
  useLanguage();
  useEffect(() => void checkSession(), []);
  return (
    <ErrorBoundary>
      {status === 'checking' ? (
        <Checking />
      ) : (
        <Suspense>
          <Switch>
            {OPEN_ROUTES.map(({ path, Screen }) => (
              <Route key={path} path={path}>
                <InLanguage>{() => <Screen />}</InLanguage>
              </Route>
            ))}
            <Route>
              <SignedInArea />
            </Route>
          </Switch>
        </Suspense>
      )}
      <AskDialog />
      <Toasts />
    </ErrorBoundary>
  );
}

/** The sign-in form shows at any address, so that a link to an item still leads there afterwards. */
function SignedInArea(): ReactNode {
  const [path] = useLocation();
  const { user, reviewOnly, needsTwoFactor } = useSession();
  if (!user) return <InLanguage>{() => <SignInScreen />}</InLanguage>;
  if (needsTwoFactor) return <InLanguage>{() => <TwoFactorScreen />}</InLanguage>;
  if (reviewOnly) return <ReviewShell />;
  const isInArea = path.startsWith(`/${user.role}/`) && path !== `/${user.role}/`;
  return isInArea ? <Shell key={user.id} /> : <Redirect to={AREAS[user.role].home} replace />;
}
