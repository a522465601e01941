import { type ReactNode, useState } from 'react';
import type { TwoFactorSetup } from '../../../../api/contract/two-factor.ts';
import { t } from '../../../data/language.ts';
import { api, checkSession, useUser } from '../../../data/session.ts';
import { CodeField } from '../../../shared/two-factor/code-field.tsx';
import { notify } from '../../../ui/feedback/toast.tsx';
import { FormFooter } from '../../../ui/forms/form-footer.tsx';
import { useApiForm } from '../../../ui/forms/use-api-form.ts';
import { Stack } from '../../../ui/layout/layout.tsx';
import { ProofForm } from './proof-form.tsx';
import { RecoveryCodes } from './recovery-codes.tsx';
import { Scan } from './scan.tsx';

/** The password, the recovery codes, and then the app. */
export function SetUp({ onClose }: { onClose?: () => void }): ReactNode {
  const isMoving = useUser().has_two_factor;
  const [setup, setSetup] = useState<TwoFactorSetup>();
  const [hasSavedCodes, setHasSavedCodes] = useState(false);

  if (!setup) {
    return (
      <ProofForm
        action={t('Continue')}
        needsCode={isMoving}
        onSubmit={async (body) => setSetup(await api('POST authentication/two-factor/setup', { body }))}
        onCancel={onClose}
      >
        {isMoving
          ? t('Your present app and recovery codes work until the new app is set up.')
          : t('You need an authenticator app, such as Google Authenticator, Aegis or your password manager.')}
      </ProofForm>
    );
  }
  if (!hasSavedCodes) return <RecoveryCodes codes={setup.recovery_codes} onSaved={() => setHasSavedCodes(true)} />;
  return <ConfirmApp {...{ setup, onClose }} />;
}

function ConfirmApp({ setup, onClose }: { setup: TwoFactorSetup; onClose?: () => void }): ReactNode {
  const form = useApiForm({ code: '' });
  const submit = form.submit(async ({ code }) => {
    await api('POST authentication/two-factor/enable', { body: { token: setup.token, code } });
    await checkSession();
    notify(t('Two-factor sign-in is on.'));
    onClose?.();
  });
  return (
    <form noValidate onSubmit={submit}>
      <Stack>
        <p className="muted">{t('Scan this with your authenticator app.')}</p>
        <Scan uri={setup.uri} secret={setup.secret} />
        <CodeField
          hint={t('The six digits that the app then shows.')}
          inputMode="numeric"
          autoFocus
          {...form.field('code')}
        />
        <FormFooter form={form} action={t('Turn on')} onCancel={onClose} />
      </Stack>
    </form>
  );
}
