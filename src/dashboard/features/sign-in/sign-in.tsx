import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { ApiError, isRefusal, ValidationError } from '../../../api/errors.ts';
import { t } from '../../data/language.ts';
import { signIn } from '../../data/session.ts';
import { CodeField } from '../../shared/two-factor/code-field.tsx';
import { Button } from '../../ui/buttons/button.tsx';
import { Notice } from '../../ui/feedback/notice.tsx';
import { TextField } from '../../ui/fields/field.tsx';
import { Switch } from '../../ui/fields/toggle.tsx';
import { useApiForm } from '../../ui/forms/use-api-form.ts';
import { Stack, StandalonePage } from '../../ui/layout/layout.tsx';
import styles from './sign-in.module.css';

export function SignIn(): ReactNode {
  const form = useApiForm({ email: '', password: '', remember_me: false, code: '' });
  const [needsCode, setNeedsCode] = useState(false);
  const submit = form.submit((values) =>
    signIn({ ...values, code: values.code || undefined }).catch((error: unknown) => {
      const isAboutCode = error instanceof ValidationError && error.detail.some(({ loc }) => loc.includes('code'));
      setNeedsCode((needed) => isAboutCode || (needed && !isRefusal(error)));
      if (isAboutCode && !needsCode) return;
      // An outage or a rate limit is not a wrong password, and must not be called one.
      const isWrong = !isAboutCode && error instanceof ApiError && [401, 422].includes(error.status);
      throw isWrong ? new Error(t('Username or password is incorrect')) : error;
    }),
  );

  if (needsCode) {
    const back = (): void => {
      form.reset({ ...form.getValues(), password: '', code: '' });
      setNeedsCode(false);
    };
    return (
      <StandalonePage
        key="code"
        title={t('Enter your code')}
        description={t('To sign in as {email}.', { email: form.getValues('email') })}
      >
        <form onSubmit={submit}>
          <Stack>
            <CodeField autoFocus {...form.field('code')} />
            <Notice tone="danger">{form.problem}</Notice>
            <Button type="submit" variant="primary" busy={form.busy}>
              {t('Sign in')}
            </Button>
          </Stack>
        </form>
        <p className="muted">
          {t('Lost your phone and your recovery codes? Your agency’s admin can let you back in.')}
        </p>
        <Button variant="ghost" onClick={back}>
          {t('Back to sign-in')}
        </Button>
      </StandalonePage>
    );
  }

  return (
    <StandalonePage
      title={t('Authorized Partners Login.')}
      description={t('Hey, Enter your details to get login to your Dashboard')}
    >
      <form onSubmit={submit}>
        <Stack>
          <TextField
            label={t('Email or username')}
            autoComplete="username"
            autoCapitalize="none"
            spellCheck={false}
            autoFocus
            {...form.field('email')}
          />
          <TextField
            label={t('Password')}
            type="password"
            autoComplete="current-password"
            {...form.field('password')}
          />
          <div className={styles.options}>
            <Switch label={t('Remember me')} {...form.field('remember_me')} />
            <Link href="/forgot-password">{t('Forgot your password?')}</Link>
          </div>
          <Notice tone="danger">{form.problem}</Notice>
          <Button type="submit" variant="primary" busy={form.busy}>
            {t('LOGIN')}
          </Button>
        </Stack>
      </form>
    </StandalonePage>
  );
}
