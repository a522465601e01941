import { type ReactNode, useState } from 'react';
import { msg } from '../../../../api/messages.ts';
import { t } from '../../../data/language.ts';
import { api, checkSession } from '../../../data/session.ts';
import { reload, useApi } from '../../../data/use-api.ts';
import { Button } from '../../../ui/buttons/button.tsx';
import { Badge } from '../../../ui/display/badge.tsx';
import { DataList, DataRow } from '../../../ui/display/data-list.tsx';
import { Loaded } from '../../../ui/feedback/loaded.tsx';
import { notify } from '../../../ui/feedback/toast.tsx';
import { Stack } from '../../../ui/layout/layout.tsx';
import { Dialog } from '../../../ui/overlays/dialog.tsx';
import { ProofForm } from './proof-form.tsx';
import { RecoveryCodes } from './recovery-codes.tsx';
import { SetUp } from './set-up.tsx';

const FEW_CODES = 2;

const DIALOGS = {
  setUp: { title: msg('Set up your authenticator app'), Content: SetUp },
  codes: { title: msg('New recovery codes'), Content: NewCodes },
  off: { title: msg('Turn off two-factor sign-in?'), Content: TurnOff },
};

export function TwoFactor(): ReactNode {
  const [dialog, setDialog] = useState<(typeof DIALOGS)[keyof typeof DIALOGS]>();
  const close = (): void => {
    setDialog(undefined);
    void reload();
  };
  return (
    <Stack>
      <h2>{t('Two-factor sign-in')}</h2>
      <Loaded query={useApi('GET authentication/two-factor', {})}>
        {({ is_on, is_required, recovery_codes_left: left }) => (
          <DataList label={t('Two-factor sign-in')}>
            <DataRow
              title={t('Authenticator app')}
              detail={is_required ? t('Your agency requires it.') : t('A stolen password is not enough to get in.')}
            >
              {is_on && <Badge tone="success">{t('On')}</Badge>}
              <Button onClick={() => setDialog(DIALOGS.setUp)}>{is_on ? t('Change app') : t('Set up')}</Button>
              {is_on && !is_required && <Button onClick={() => setDialog(DIALOGS.off)}>{t('Turn off')}</Button>}
            </DataRow>
            {is_on && (
              <DataRow
                title={t('Recovery codes')}
                detail={t('{left, plural, one {# code} other {# codes}} left.', { left })}
              >
                {left <= FEW_CODES && <Badge tone="warning">{t('Running out')}</Badge>}
                <Button onClick={() => setDialog(DIALOGS.codes)}>{t('Make new codes')}</Button>
              </DataRow>
            )}
          </DataList>
        )}
      </Loaded>
      {dialog && (
        <Dialog title={t(dialog.title)} onClose={close}>
          <dialog.Content onClose={close} />
        </Dialog>
      )}
    </Stack>
  );
}

function NewCodes({ onClose }: { onClose: () => void }): ReactNode {
  const [codes, setCodes] = useState<string[]>();
  if (codes) return <RecoveryCodes codes={codes} onSaved={onClose} />;
  return (
    <ProofForm
      action={t('Make new codes')}
      needsCode
      onSubmit={async (body) =>
        setCodes((await api('POST authentication/two-factor/recovery-codes', { body })).recovery_codes)
      }
      onCancel={onClose}
    >
      {t('Your present codes stop working.')}
    </ProofForm>
  );
}

function TurnOff({ onClose }: { onClose: () => void }): ReactNode {
  return (
    <ProofForm
      action={t('Turn off')}
      needsCode
      onSubmit={async (body) => {
        await api('POST authentication/two-factor/disable', { body });
        await checkSession();
        notify(t('Two-factor sign-in is off.'));
        onClose();
      }}
      onCancel={onClose}
    >
      {t('Your password alone will sign you in.')}
    </ProofForm>
  );
}
