import type { ReactNode } from 'react';
import { t } from '../../../data/language.ts';
import { signOut, useUser } from '../../../data/session.ts';
import { Button } from '../../../ui/buttons/button.tsx';
import { notifyError } from '../../../ui/feedback/toast.tsx';
import { StandalonePage } from '../../../ui/layout/layout.tsx';
import { SetUp } from './set-up.tsx';

/** Stands in for the dashboard until the person has what their agency requires. */
export function TwoFactorRequired(): ReactNode {
  return (
    <StandalonePage
      title={t('Set up two-factor sign-in')}
      description={t('{agency} requires it of its team.', { agency: useUser().partner_name })}
    >
      <SetUp />
      <Button variant="ghost" onClick={() => signOut().catch(notifyError)}>
        {t('Sign out')}
      </Button>
    </StandalonePage>
  );
}
