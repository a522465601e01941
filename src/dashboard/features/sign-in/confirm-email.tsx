import { type ReactNode, useState } from 'react';
import { navigate } from 'wouter/use-browser-location';
import { ApiError } from '../../../api/errors.ts';
import { t } from '../../data/language.ts';
import { api, checkSession } from '../../data/session.ts';
import { useMailedToken } from '../../data/use-mailed-token.ts';
import { Button, ButtonLink } from '../../ui/buttons/button.tsx';
import { Notice } from '../../ui/feedback/notice.tsx';
import { notify } from '../../ui/feedback/toast.tsx';
import { useApiForm } from '../../ui/forms/use-api-form.ts';
import { StandalonePage } from '../../ui/layout/layout.tsx';

export function ConfirmEmail(): ReactNode {
  const token = useMailedToken();
  const form = useApiForm({});
  const [spentToken, setSpentToken] = useState<string>();
  const confirm = form.submit(async () => {
    try {
      const { email } = await api('POST authentication/confirm-email', { body: { token } });
      await checkSession();
      notify(t('You now sign in with {email}.', { email }));
      navigate('/', { replace: true });
    } catch (error) {
      if (!(error instanceof ApiError && error.status === 410)) throw error;
      setSpentToken(token);
    }
  });

  if (token === spentToken) {
    return (
      <StandalonePage
        title={t('This link does not work')}
        description={t(
          'It has expired or has already been used. Account Settings shows your address, and sends a new link.',
        )}
      >
        <ButtonLink variant="primary" href="/">
          {t('Go to the dashboard')}
        </ButtonLink>
      </StandalonePage>
    );
  }

  return (
    <StandalonePage
      title={t('Confirm your new address')}
      description={t('From then on you sign in with it, and mail goes there.')}
    >
      <Notice tone="danger">{form.problem}</Notice>
      <Button variant="primary" busy={form.busy} onClick={confirm}>
        {t('Confirm this address')}
      </Button>
      <ButtonLink variant="ghost" href="/">
        {t('Go to the dashboard')}
      </ButtonLink>
    </StandalonePage>
  );
}
