import { type ReactNode, useState } from 'react';
import { t } from '../../data/language.ts';
import { api, useUser } from '../../data/session.ts';
import { reload } from '../../data/use-api.ts';
import { notifyMailed } from '../../shared/mail/notify-mailed.ts';
import { Button } from '../../ui/buttons/button.tsx';
import { DataList, DataRow } from '../../ui/display/data-list.tsx';
import { notify } from '../../ui/feedback/toast.tsx';
import { TextField } from '../../ui/fields/field.tsx';
import { NewPasswordField } from '../../ui/fields/password-field.tsx';
import { FormDialog } from '../../ui/forms/form-dialog.tsx';
import { useApiForm } from '../../ui/forms/use-api-form.ts';
import { Page } from '../../ui/layout/layout.tsx';
import { SignIns } from './sign-ins.tsx';
import { TwoFactor } from './two-factor/two-factor.tsx';

const CURRENT_PASSWORD = { type: 'password', autoComplete: 'current-password' };

export function Account(): ReactNode {
  const { email } = useUser();
  const [changing, setChanging] = useState<'email' | 'password'>();
  const close = (): void => setChanging(undefined);
  return (
    <Page narrow title={t('Account Settings')} description={t('How you sign in.')}>
      <DataList label={t('Sign-in details')}>
        <DataRow title={t('Email')} detail={email}>
          <Button onClick={() => setChanging('email')}>{t('Change email')}</Button>
        </DataRow>
        <DataRow title={t('Password')} detail={t('Changing it signs you out everywhere else.')}>
          <Button onClick={() => setChanging('password')}>{t('Change password')}</Button>
        </DataRow>
      </DataList>
      <TwoFactor />
      <SignIns />
      {changing === 'email' && <ChangeEmail onClose={close} />}
      {changing === 'password' && <ChangePassword onClose={close} />}
    </Page>
  );
}

function ChangeEmail({ onClose }: { onClose: () => void }): ReactNode {
  const form = useApiForm({ email: '', current_password: '' });
  return (
    <FormDialog
      title={t('Change your email')}
      action={t('Send the link')}
      {...{ form, onClose }}
      onSubmit={async (body) =>
        notifyMailed('link', body.email, await api('POST authentication/change-email', { body }))
      }
    >
      <TextField
        label={t('New email')}
        type="email"
        hint={t('It counts once you confirm it there.')}
        {...form.field('email')}
      />
      <TextField label={t('Current password')} {...CURRENT_PASSWORD} {...form.field('current_password')} />
    </FormDialog>
  );
}

function ChangePassword({ onClose }: { onClose: () => void }): ReactNode {
  const form = useApiForm({ current_password: '', password: '' });
  return (
    <FormDialog
      title={t('Change your password')}
      action={t('Save')}
      {...{ form, onClose }}
      onSubmit={async (body) => {
        await api('POST authentication/change-password', { body });
        void reload();
        notify(t('Password changed.'));
      }}
    >
      <TextField label={t('Current password')} {...CURRENT_PASSWORD} {...form.field('current_password')} />
      <NewPasswordField label={t('New password')} {...form.field('password')} />
    </FormDialog>
  );
}
