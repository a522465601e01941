import type { ReactNode } from 'react';
import { t } from '../../data/language.ts';
import { useUser } from '../../data/session.ts';
import { Button } from '../../ui/buttons/button.tsx';
import { TextArea } from '../../ui/fields/field.tsx';
import { useApiForm } from '../../ui/forms/use-api-form.ts';
import styles from './leads.module.css';

/** Outlasts closing the lead. Not in the browser's storage, where erasing the person could not reach it. */
const unsent = new Map<string, string>();

export function NoteForm({ leadId, onAdd }: { leadId: string; onAdd: (text: string) => Promise<void> }): ReactNode {
  const key = `${useUser().id} ${leadId}`;
  const form = useApiForm({ text: unsent.get(key) ?? '' });
  const add = form.submit(async ({ text }) => {
    await onAdd(text);
    unsent.delete(key);
    form.reset({ text: '' });
  });
  const field = form.field('text');
  return (
    <form className={styles.inline} onSubmit={add}>
      <TextArea
        label={t('Note')}
        rows={1}
        maxLength={5000}
        placeholder={t('Seen by the agency and the client')}
        {...field}
        onInput={({ currentTarget }) => unsent.set(key, currentTarget.value)}
        error={field.error ?? form.problem}
      />
      <Button type="submit" busy={form.busy}>
        {t('Add note')}
      </Button>
    </form>
  );
}
