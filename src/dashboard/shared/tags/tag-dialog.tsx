import type { ReactNode } from 'react';
import { useCompany } from '../../data/company.ts';
import { t } from '../../data/language.ts';
import { api } from '../../data/session.ts';
import { reload } from '../../data/use-api.ts';
import { notify } from '../../ui/feedback/toast.tsx';
import { TagInput } from '../../ui/fields/tag-input.tsx';
import { FormDialog } from '../../ui/forms/form-dialog.tsx';
import { useApiForm } from '../../ui/forms/use-api-form.ts';
import { TagField } from './tag-field.tsx';

export interface TaggedPerson {
  id: string;
  email: string;
  tags: string[];
}

interface TagDialogProps {
  people: TaggedPerson[];
  onSaved?: () => void;
  onClose: () => void;
}

/** Only the difference is sent, so a tag that a colleague or a form has added meanwhile stays. */
export function TagDialog({ people, onSaved, onClose }: TagDialogProps): ReactNode {
  const { company_name } = useCompany();
  const single = people.length === 1 ? people[0] : undefined;
  const theirs = [...new Set(people.flatMap(({ tags }) => tags))];
  const form = useApiForm({ add: single?.tags ?? [], remove: [] as string[] });

  async function save({ add, remove }: { add: string[]; remove: string[] }): Promise<void> {
    const change = single
      ? { add: add.filter((tag) => !theirs.includes(tag)), remove: theirs.filter((tag) => !add.includes(tag)) }
      : { add, remove };
    await api('POST tags/apply', { body: { company_name, contact_ids: people.map(({ id }) => id), ...change } });
    await reload();
    notify(t('Tags saved'));
    onSaved?.();
  }

  const listOf = (name: 'add' | 'remove') => ({
    value: form.watch(name),
    onChange: (tags: string[]) => form.setValue(name, tags),
    error: form.errorOf(name),
  });
  return (
    <FormDialog
      title={
        single
          ? t('Tags of {email}', { email: single.email })
          : t('Tag {count, number} people', { count: people.length })
      }
      action={t('Save tags')}
      onSubmit={save}
      {...{ form, onClose }}
    >
      <TagField
        label={single ? t('Tags') : t('Add tags')}
        hint={t('Press Enter after each. Only staff see them.')}
        {...listOf('add')}
      />
      {!single && theirs.length > 0 && <TagInput label={t('Remove tags')} suggestions={theirs} {...listOf('remove')} />}
    </FormDialog>
  );
}
