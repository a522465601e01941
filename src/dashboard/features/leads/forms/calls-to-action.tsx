import { Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFieldArray } from 'react-hook-form';
import type { CallToAction, Form } from '../../../../api/contract/forms.ts';
import { STANDARD_FORM_ID } from '../../../../api/forms.ts';
import { distinct } from '../../../../api/lists.ts';
import { useCompany } from '../../../data/company.ts';
import { t } from '../../../data/language.ts';
import { api } from '../../../data/session.ts';
import { Button, IconButton } from '../../../ui/buttons/button.tsx';
import { notify } from '../../../ui/feedback/toast.tsx';
import { FieldNote, Select, TextField } from '../../../ui/fields/field.tsx';
import { Checkbox } from '../../../ui/fields/toggle.tsx';
import { useApiForm } from '../../../ui/forms/use-api-form.ts';
import { Card, Row } from '../../../ui/layout/layout.tsx';
import styles from './forms.module.css';

/** A select's empty choice stands for null. */
type Entry = Omit<CallToAction, 'service' | 'form_id'> & { service: string; form_id: string };

const entryOf = (saved: CallToAction): Entry => ({
  ...saved,
  service: saved.service ?? '',
  form_id: saved.form_id ?? '',
});

interface CallsToActionProps {
  saved: CallToAction[];
  /** What a new one starts with. */
  usual: CallToAction;
  forms: Form[];
  phone: string | null;
  services: string[];
}

export function CallsToAction({ saved, usual, forms, phone, services: known }: CallsToActionProps): ReactNode {
  const { company_name } = useCompany();
  const form = useApiForm<{ items: Entry[] }>({ items: saved.map(entryOf) });
  const { fields, append, remove } = useFieldArray({ control: form.control, name: 'items' });
  const items = form.watch('items');
  const services = ['', ...distinct([...saved.map(({ service }) => service ?? ''), ...known])];
  const free = services.find((name) => !items.some(({ service }) => service === name));

  const serviceOptions = services.map((value) => ({
    value,
    label: value
      ? t('Items about {service}', { service: value })
      : items.length > 1
        ? t('Any other item')
        : t('Every item'),
  }));
  const formOptions = [
    { value: '', label: t('No form') },
    ...forms.map(({ id, title }) => ({ value: id, label: title })),
  ];
  const shownForm = (id = ''): string => (formOptions.some(({ value }) => value === id) ? id : STANDARD_FORM_ID);

  const save = form.submit(async (values) => {
    const sent = values.items.map((one) => ({ ...one, service: one.service || null, form_id: one.form_id || null }));
    await api('PUT calls_to_action/', { body: { company_name, items: sent } });
    form.reset(values);
    notify(t('Calls to action saved'));
  });

  return (
    <form noValidate onSubmit={save}>
      <Card
        title={t('Under each item')}
        description={t(
          'A call to action, with a button that opens a form and one that dials the company. A service can have its own.',
        )}
      >
        {fields.length === 0 && <p>{t('Nothing is shown under items.')}</p>}
        {fields.map(({ id }, index) => (
          <fieldset key={id} className={styles.entry} aria-label={t('Call to action {number}', { number: index + 1 })}>
            <div className={styles.pair}>
              <Select label={t('Shown under')} options={serviceOptions} {...form.field(`items.${index}.service`)} />
              <Select
                label={t('Form')}
                options={formOptions}
                {...form.field(`items.${index}.form_id`)}
                value={shownForm(items[index]?.form_id)}
              />
            </div>
            <div className={styles.pair}>
              <TextField label={t('Heading')} {...form.field(`items.${index}.heading`)} />
              <TextField label={t('Text')} {...form.field(`items.${index}.text`)} />
            </div>
            <div className={styles.tools}>
              <Checkbox
                label={t('Call button')}
                hint={phone ?? t('Shown once the company has a phone number.')}
                {...form.field(`items.${index}.offers_call`)}
              />
              <IconButton icon={Trash2} label={t('Remove call to action')} onClick={() => remove(index)} />
            </div>
          </fieldset>
        ))}
        <FieldNote error={form.problem} />
        <Row end>
          {free !== undefined && (
            <Button icon={Plus} onClick={() => append({ ...entryOf(usual), service: free })}>
              {free ? t('Add one for a service') : t('Add a call to action')}
            </Button>
          )}
          <Button type="submit" variant={form.formState.isDirty ? 'primary' : 'secondary'} busy={form.busy}>
            {t('Save')}
          </Button>
        </Row>
      </Card>
    </form>
  );
}
