import type { ReactNode } from 'react';
import { ButtonLink } from '../../ui/button.tsx';
import { StandalonePage } from '../../ui/layout.tsx';

export function ForgotPassword(): ReactNode {
  return (
    <StandalonePage
      title="Forgot your password?"
      description="This version cannot reset a password by email. Contact the person who runs Tributary for your agency."
    >
      <ButtonLink href="/sign-in">Back to sign-in</ButtonLink>
    </StandalonePage>
  );
}
