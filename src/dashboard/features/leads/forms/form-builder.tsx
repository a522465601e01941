import type { ReactNode } from 'react';
import type { ListedForm } from '../../../../api/contract/forms.ts';
import { useCompany } from '../../../data/company.ts';
import { t } from '../../../data/language.ts';
import { api } from '../../../data/session.ts';
import { reload } from '../../../data/use-api.ts';
import { TagField } from '../../../shared/tags/tag-field.tsx';
import { notify } from '../../../ui/feedback/toast.tsx';
import { TextArea, TextField } from '../../../ui/fields/field.tsx';
import { Checkbox } from '../../../ui/fields/toggle.tsx';
import { FormFooter } from '../../../ui/forms/form-footer.tsx';
import { useApiForm } from '../../../ui/forms/use-api-form.ts';
import { Stack } from '../../../ui/layout/layout.tsx';
import { ask } from '../../../ui/overlays/ask.tsx';
import { Dialog } from '../../../ui/overlays/dialog.tsx';
import { type FormValues, fieldsOf, valuesOf } from './form-values.ts';
import styles from './forms.module.css';
import { QuestionList } from './question-list.tsx';

export function FormBuilder({ saved, onClose }: { saved?: ListedForm; onClose: () => void }): ReactNode {
  const { company_name } = useCompany();
  const form = useApiForm<FormValues>(valuesOf(saved));
  const { isDirty } = form.formState;

  const save = form.submit(async (values) => {
    const body = fieldsOf(values);
    if (saved) await api('PUT forms/{form_id}', { params: { form_id: saved.id }, body });
    else await api('POST forms/', { body: { ...body, company_name } });
    await Promise.all([reload('GET forms/'), reload('GET tags/')]);
    notify(t('Form saved'));
    onClose();
  });

  async function leave(): Promise<void> {
    const question = { title: t('Discard your changes?'), text: t('They have not been saved.'), action: t('Discard') };
    if (!isDirty || (await ask(question))) onClose();
  }

  return (
    <Dialog title={saved ? t('Edit form') : t('New form')} shape="wide" onClose={leave}>
      <form noValidate onSubmit={save}>
        <Stack>
          <TextField label={t('Title')} placeholder={t('Ask for a quote')} {...form.field('title')} />
          <TextArea label={t('Introduction')} rows={2} {...form.field('introduction')} />
          <div className={styles.pair}>
            <Checkbox label={t('Require a phone number')} {...form.field('requires_phone')} />
            <Checkbox label={t('End with a box for a message')} {...form.field('asks_message')} />
          </div>
          <h3>{t('Questions')}</h3>
          <QuestionList form={form} />
          <div className={styles.pair}>
            <TextField label={t('Button')} placeholder={t('Send')} {...form.field('button_label')} />
            <TextField
              label={t('Shown once it is sent')}
              placeholder={t('We will call you today.')}
              {...form.field('thanks')}
            />
          </div>
          <TagField
            label={t('Tag whoever sends it')}
            hint={t('Optional. Visitors never see tags.')}
            value={form.watch('tags') ?? []}
            onChange={(tags) => form.setValue('tags', tags, { shouldDirty: true })}
            error={form.errorOf('tags')}
          />
          <FormFooter form={form} action={t('Save form')} onCancel={leave} />
        </Stack>
      </form>
    </Dialog>
  );
}
