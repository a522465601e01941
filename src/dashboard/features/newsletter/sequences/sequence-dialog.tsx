import { type ReactNode, useState } from 'react';
import { navigate } from 'wouter/use-browser-location';
import { hasTrait } from '../../../../api/content-types.ts';
import type { Sequence } from '../../../../api/contract/sequences.ts';
import { newRequestKey } from '../../../../api/request.ts';
import { useCompany } from '../../../data/company.ts';
import { t, translated } from '../../../data/language.ts';
import { api } from '../../../data/session.ts';
import { reload } from '../../../data/use-api.ts';
import { Select, TextField } from '../../../ui/fields/field.tsx';
import { FormDialog } from '../../../ui/forms/form-dialog.tsx';
import { useApiForm } from '../../../ui/forms/use-api-form.ts';
import { useNamedItems } from '../segments/use-audience.ts';
import { useNewsletterHome } from '../use-newsletter.ts';
import { startOf, TRIGGERS } from './words.ts';

type Values = Pick<Sequence, 'name' | 'trigger'> & { item_id: string };

const TRIGGER_OPTIONS = Object.entries(TRIGGERS).map(([value, { label }]) => ({ value, label }));

export function SequenceDialog({ saved, onClose }: { saved?: Sequence; onClose: () => void }): ReactNode {
  const { company_name } = useCompany();
  const home = useNewsletterHome();
  const items = useNamedItems() ?? [];
  const [requestKey] = useState(newRequestKey);
  const form = useApiForm<Values>({
    name: saved?.name ?? '',
    trigger: saved?.trigger ?? 'subscribed',
    item_id: saved?.item?.id ?? '',
  });
  const { hint, item } = TRIGGERS[form.watch('trigger')];
  const chosen = form.watch('item_id');
  const options = items.flatMap(({ id, type, title }) =>
    item && hasTrait(type, item.trait) ? { value: id, label: title } : [],
  );
  if (chosen && !options.some(({ value }) => value === chosen)) {
    options.unshift({ value: chosen, label: saved?.item?.title ?? t('An item that is gone') });
  }

  async function save({ item_id, ...values }: Values): Promise<void> {
    const body = { ...values, item_id: item_id || null };
    if (saved) {
      await api('PATCH sequences/{sequence_id}', { params: { sequence_id: saved.id }, body });
      return reload();
    }
    const { id } = await api('POST sequences/', { body: { ...body, company_name }, requestKey });
    navigate(`${home}/sequences/${id}`);
  }

  return (
    <FormDialog
      title={saved ? t('Edit sequence') : t('New sequence')}
      action={saved ? t('Save') : t('Create sequence')}
      onSubmit={save}
      {...{ form, onClose }}
    >
      <TextField
        label={t('Name')}
        hint={t('Readers never see it.')}
        autoComplete="off"
        maxLength={100}
        {...form.field('name')}
      />
      {saved && saved.people > 0 ? (
        <p className="muted">
          {startOf(saved)}. {t('That cannot be changed, since it has started for some people.')}
        </p>
      ) : (
        <>
          <Select
            label={t('Starts when')}
            options={translated(TRIGGER_OPTIONS)}
            hint={t(hint)}
            {...form.register('trigger', { onChange: () => form.setValue('item_id', '') })}
          />
          {item && (
            <Select
              label={t(item.label)}
              options={[{ value: '', label: t(item.any) }, ...options]}
              value={chosen}
              onChange={({ target }) => form.setValue('item_id', target.value)}
              error={form.errorOf('item_id')}
            />
          )}
        </>
      )}
    </FormDialog>
  );
}
