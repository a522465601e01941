import type { ReactNode } from 'react';
import { useVisitor } from '../visitor-context.ts';
import { useT } from '../words.ts';
import { Ask, Problem } from './ask.tsx';
import { Icon } from './icon.tsx';

/** Below every screen: the newsletter, and the way to the visitor's account. */
export function KeepInTouch(): ReactNode {
  const t = useT();
  const { signedIn } = useVisitor();
  return (
    <div className="keep-in-touch" part="newsletter">
      <Icon name="mail" />
      <p>
        <strong>{t('New posts, in your inbox')}</strong>
        <span>{t('Leave whenever you like.')}</span>
      </p>
      <div className="actions">
        <Ask to="subscribe">{t('Subscribe')}</Ask>
        <Ask to={signedIn ? 'account' : 'sign-in'} look="outlined">
          {signedIn ? t('Your account') : t('Sign in')}
        </Ask>
      </div>
      <Problem of={['subscribe', 'sign-in', 'account']} />
    </div>
  );
}
