import { type ReactNode, useState } from 'react';
import type { Reply } from '../../../api/contract/index.ts';
import { t } from '../../data/language.ts';
import { api } from '../../data/session.ts';
import { Button, ButtonLink } from '../../ui/buttons/button.tsx';
import { Notice } from '../../ui/feedback/notice.tsx';
import { TextField } from '../../ui/fields/field.tsx';
import { useApiForm } from '../../ui/forms/use-api-form.ts';
import { Stack, StandalonePage } from '../../ui/layout/layout.tsx';

export function ForgotPassword(): ReactNode {
  const form = useApiForm({ email: '' });
  const [reply, setReply] = useState<Reply<'POST authentication/forgot-password'>>();
  const submit = form.submit(async (body) => setReply(await api('POST authentication/forgot-password', { body })));

  return (
    <StandalonePage title={t('Forgot your password?')} description={t('We will mail you a link to choose a new one.')}>
      {reply ? (
        <Notice tone={reply.mail_is_set_up ? 'success' : 'warning'}>
          {reply.mail_is_set_up
            ? t('If {email} has an account, a link is on its way. It works for an hour.', {
                email: form.getValues('email'),
              })
            : t(
                'This server cannot send mail yet. If you have an account, the link is in its outbox for an hour: ask the person who runs the server.',
              )}
        </Notice>
      ) : (
        <form onSubmit={submit}>
          <Stack>
            <TextField
              label={t('Email or username')}
              autoComplete="username"
              autoCapitalize="none"
              autoFocus
              {...form.field('email')}
            />
            <Notice tone="danger">{form.problem}</Notice>
            <Button type="submit" variant="primary" busy={form.busy}>
              {t('Send the link')}
            </Button>
          </Stack>
        </form>
      )}
      <ButtonLink variant="ghost" href="/sign-in">
        {t('Back to sign-in')}
      </ButtonLink>
    </StandalonePage>
  );
}
