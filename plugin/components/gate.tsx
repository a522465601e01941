import type { ReactNode } from 'react';
import { useVisitor } from '../visitor-context.ts';
import { useT } from '../words.ts';
import { Ask, Problem } from './ask.tsx';
import { Icon } from './icon.tsx';

/** Takes the place of a gated item's body. One who is signed in sees it only until the body has come. */
export function Gate(): ReactNode {
  const t = useT();
  const { signedIn } = useVisitor();
  return (
    <div className="gate" part="gate">
      <Icon name="lock" />
      <p>
        <strong>{t('For registered readers')}</strong>
      </p>
      <p>{signedIn ? t('You are signed in.') : t('It is free, and takes only your name and email address.')}</p>
      <Ask to="read">{signedIn ? t('Open it') : t('Register to read')}</Ask>
      {!signedIn && (
        <p>
          {t('Been here before?')}{' '}
          <Ask to="sign-in" look="plain">
            {t('Sign in')}
          </Ask>
        </p>
      )}
      <Problem of={['read']} />
    </div>
  );
}
