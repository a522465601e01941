import type { ReactNode } from 'react';
import useSWRImmutable from 'swr/immutable';
import { navigate } from 'wouter/use-browser-location';
import type { Reply } from '../../../api/contract/index.ts';
import { describeError } from '../../../api/errors.ts';
import { t } from '../../data/language.ts';
import { api, startSession } from '../../data/session.ts';
import { useMailedToken } from '../../data/use-mailed-token.ts';
import { CodeField } from '../../shared/two-factor/code-field.tsx';
import { Button, ButtonLink } from '../../ui/buttons/button.tsx';
import { Notice } from '../../ui/feedback/notice.tsx';
import { Spinner } from '../../ui/feedback/spinner.tsx';
import { TextField } from '../../ui/fields/field.tsx';
import { NewPasswordField } from '../../ui/fields/password-field.tsx';
import { useApiForm } from '../../ui/forms/use-api-form.ts';
import { Stack, StandalonePage } from '../../ui/layout/layout.tsx';

export const AcceptInvitation = (): ReactNode => <SetPassword isInvitation />;
export const ResetPassword = (): ReactNode => <SetPassword isInvitation={false} />;

function SetPassword({ isInvitation }: { isInvitation: boolean }): ReactNode {
  const token = useMailedToken();
  const { data: holder, error } = useSWRImmutable(
    ['mailed link', token],
    () => api('POST authentication/check-link', { body: { token } }),
    { shouldRetryOnError: false },
  );
  if (holder) return <PasswordForm key={token} {...{ isInvitation, token, holder }} />;
  if (!error) return <Spinner page />;
  return (
    <StandalonePage title={t('This link does not work')} description={t(describeError(error))}>
      <ButtonLink variant="primary" href="/forgot-password">
        {t('Get a new link')}
      </ButtonLink>
      <ButtonLink variant="ghost" href="/sign-in">
        {t('Go to sign-in')}
      </ButtonLink>
    </StandalonePage>
  );
}

interface PasswordFormProps {
  isInvitation: boolean;
  token: string;
  holder: Reply<'POST authentication/check-link'>;
}

function PasswordForm({ isInvitation, token, holder }: PasswordFormProps): ReactNode {
  const form = useApiForm({ name: holder.name, password: '', code: '' });
  const submit = form.submit(async ({ name, password, code }) => {
    startSession(
      await (isInvitation
        ? api('POST authentication/authenticate-client', { body: { token, name, password } })
        : api('POST authentication/reset-password', { body: { token, password, code } })),
    );
    navigate('/', { replace: true });
  });

  return (
    <StandalonePage
      title={isInvitation ? t('Welcome to {name}', { name: holder.partner_name }) : t('Choose a new password')}
      description={
        isInvitation ? t('Choose a password, and you are in.') : t('You will be signed out everywhere else.')
      }
    >
      <form onSubmit={submit}>
        <Stack>
          <TextField label={t('Email')} autoComplete="username" readOnly value={holder.email} />
          {isInvitation && <TextField label={t('Your name')} autoComplete="name" {...form.field('name')} />}
          <NewPasswordField label={t('New password')} autoFocus {...form.field('password')} />
          {holder.has_two_factor && <CodeField {...form.field('code')} />}
          <Notice tone="danger">{form.problem}</Notice>
          <Button type="submit" variant="primary" busy={form.busy}>
            {isInvitation ? t('Accept the invitation') : t('Save and sign in')}
          </Button>
        </Stack>
      </form>
    </StandalonePage>
  );
}
