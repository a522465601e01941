import type { ReactNode } from 'react';
import { navigate } from 'wouter/use-browser-location';
import { t } from '../../data/language.ts';
import { api, forgetLoaded, startSession, useSession } from '../../data/session.ts';
import { useMailedToken } from '../../data/use-mailed-token.ts';
import { Button, ButtonLink } from '../../ui/buttons/button.tsx';
import { Notice } from '../../ui/feedback/notice.tsx';
import { useApiForm } from '../../ui/forms/use-api-form.ts';
import { StandalonePage } from '../../ui/layout/layout.tsx';

export function ReviewLink(): ReactNode {
  const token = useMailedToken();
  const user = useSession((session) => session.user);
  const form = useApiForm({});
  const open = form.submit(async () => {
    const signIn = await api('POST authentication/authenticate-client', { body: { token } });
    forgetLoaded();
    startSession(signIn);
    // The link may also name an item and a thread.
    const query = new URLSearchParams(window.location.search);
    for (const name of ['agency', 'language']) query.delete(name);
    if (signIn.company_id) query.set('company', signIn.company_id);
    navigate(`/client/queue?${query}`, { replace: true });
  });

  return (
    <StandalonePage title={t('Your content is ready to read')} description={t('No password is needed.')}>
      <Notice tone="warning">
        {user?.role === 'admin' && `This link is a client’s. Opening it here ends your own sign-in as ${user.name}.`}
      </Notice>
      <Notice tone="danger">{form.problem}</Notice>
      <Button variant="primary" busy={form.busy} onClick={open}>
        {t('Open the queue')}
      </Button>
      <ButtonLink variant="ghost" href="/client/queue">
        {t('Use my account instead')}
      </ButtonLink>
    </StandalonePage>
  );
}
