import { Mail } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Reply } from '../../../api/contract/index.ts';
import type { MailChoices } from '../../../api/contract/insights.ts';
import { msg } from '../../../api/messages.ts';
import { useCompany } from '../../data/company.ts';
import { t, translated } from '../../data/language.ts';
import { api } from '../../data/session.ts';
import { Button } from '../../ui/buttons/button.tsx';
import { Notice } from '../../ui/feedback/notice.tsx';
import { notify, notifyError } from '../../ui/feedback/toast.tsx';
import { Select } from '../../ui/fields/field.tsx';
import { Switch } from '../../ui/fields/toggle.tsx';
import { listOf } from '../../ui/format.ts';
import { FormDialog } from '../../ui/forms/form-dialog.tsx';
import { useApiForm } from '../../ui/forms/use-api-form.ts';
import { useSaveChanges } from '../../ui/forms/use-save-changes.ts';

type MailSettings = Reply<'GET results/mail'>;

const PACES: { value: MailChoices['new_leads']; label: string }[] = [
  { value: 'soon', label: msg('Within a quarter of an hour') },
  { value: 'daily', label: msg('Once a day, at 8 in the morning') },
  { value: 'off', label: msg('Never') },
];

export function MailSettingsButton(): ReactNode {
  const params = { company_name: useCompany().company_name };
  const [settings, setSettings] = useState<MailSettings>();
  return (
    <>
      <Button icon={Mail} onClick={() => api('GET results/mail', { params }).then(setSettings, notifyError)}>
        {t('Mail settings')}
      </Button>
      {settings && <MailSettingsDialog settings={settings} onClose={() => setSettings(undefined)} />}
    </>
  );
}

function MailSettingsDialog({ settings, onClose }: { settings: MailSettings; onClose: () => void }): ReactNode {
  const { company_name } = useCompany();
  const { new_leads, monthly_report, recipients, mail_is_set_up } = settings;
  const form = useApiForm<MailChoices>({ new_leads, monthly_report });
  const saveChanges = useSaveChanges<MailChoices>(settings);

  async function save(choices: MailChoices): Promise<void> {
    await saveChanges(choices, (changes) => api('PATCH results/mail', { body: { company_name, ...changes } }));
    notify(t('Mail settings saved.'));
  }

  return (
    <FormDialog title={t('Mail settings')} action={t('Save')} onSubmit={save} {...{ form, onClose }}>
      {recipients.length > 0 ? (
        <p className="muted">{t('These mails go to {names}.', { names: listOf(recipients) })}</p>
      ) : (
        <Notice tone="warning">
          {t('These mails go to the company’s clients, and it has none. Invite one under People.')}
        </Notice>
      )}
      <Notice tone="warning">{!mail_is_set_up && t('No mail server is set, so mail only reaches the outbox.')}</Notice>
      <Select label={t('Mail about new leads')} options={translated(PACES)} {...form.field('new_leads')} />
      <Switch
        label={t('Mail the monthly report')}
        hint={t('As a PDF, on the first morning of each month.')}
        {...form.field('monthly_report')}
      />
    </FormDialog>
  );
}
