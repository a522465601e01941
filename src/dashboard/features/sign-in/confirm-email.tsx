import type { ReactNode } from 'react';
import { navigate } from 'wouter/use-browser-location';
import { api, checkSession } from '../../data/session.ts';
import { useMailedToken } from '../../data/use-mailed-token.ts';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { StandalonePage } from '../../ui/layout.tsx';
import { Notice } from '../../ui/notice.tsx';
import { notify } from '../../ui/toast.tsx';
import { useApiForm } from '../../ui/use-api-form.ts';

export function ConfirmEmail(): ReactNode {
  const token = useMailedToken();
  const form = useApiForm({});
  const confirm = form.submit(async () => {
    const { email } = await api('POST authentication/confirm-email', { body: { token } });
    await checkSession();
    notify(`You now sign in with ${email}.`);
    navigate('/', { replace: true });
  });

  return (
    <StandalonePage
      title="Confirm your new address"
      description="From then on you sign in with it, and mail goes there."
    >
      <Notice tone="danger">{form.problem}</Notice>
      <Button variant="primary" busy={form.busy} onClick={confirm}>
        Confirm this address
      </Button>
      <ButtonLink variant="ghost" href="/">
        Go to the dashboard
      </ButtonLink>
    </StandalonePage>
  );
}
