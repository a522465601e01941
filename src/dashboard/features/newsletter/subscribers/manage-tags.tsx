import { Pencil, Tags, Trash } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Tag } from '../../../../api/contract/tags.ts';
import { MAX_TAG_LENGTH } from '../../../../api/tags.ts';
import { ignoreGone } from '../../../data/gone.ts';
import { t } from '../../../data/language.ts';
import { api } from '../../../data/session.ts';
import { reload } from '../../../data/use-api.ts';
import { useTags } from '../../../shared/tags/use-tags.ts';
import { IconButton } from '../../../ui/buttons/button.tsx';
import { DataList, DataRow } from '../../../ui/display/data-list.tsx';
import { EmptyState } from '../../../ui/feedback/empty-state.tsx';
import { Loaded } from '../../../ui/feedback/loaded.tsx';
import { notifyError } from '../../../ui/feedback/toast.tsx';
import { TextField } from '../../../ui/fields/field.tsx';
import { FormDialog } from '../../../ui/forms/form-dialog.tsx';
import { useApiForm } from '../../../ui/forms/use-api-form.ts';
import { ask } from '../../../ui/overlays/ask.tsx';
import { Dialog } from '../../../ui/overlays/dialog.tsx';

async function remove({ id, name }: Tag): Promise<void> {
  const text = t(
    'It comes off everyone, and forms no longer add it. A draft or scheduled newsletter whose segment names it is not sent until you change that rule.',
  );
  if (!(await ask({ title: t('Delete the tag “{name}”?', { name }), text, action: t('Delete tag') }))) return;
  await api('DELETE tags/{tag_id}', { params: { tag_id: id } }).catch(ignoreGone);
  await reload();
}

function sizeOf({ people, subscribers }: Tag): string {
  const everyone = t('{count, plural, one {# person} other {# people}}', { count: people });
  return `${everyone} · ${t('{count, plural, one {# subscriber} other {# subscribers}}', { count: subscribers })}`;
}

export function ManageTags({ onClose }: { onClose: () => void }): ReactNode {
  const query = useTags();
  const [renamed, rename] = useState<Tag>();
  return (
    <Dialog title={t('Tags')} onClose={onClose}>
      <Loaded query={query}>
        {({ items }) =>
          items.length === 0 ? (
            <EmptyState icon={Tags} title={t('No tags yet')}>
              {t('Tag people in the list, in an import or through a form. A newsletter can then go to them alone.')}
            </EmptyState>
          ) : (
            <DataList label={t('Tags')}>
              {items.map((tag) => (
                <DataRow key={tag.id} title={tag.name} detail={sizeOf(tag)}>
                  <IconButton
                    icon={Pencil}
                    label={t('Rename {name}', { name: tag.name })}
                    onClick={() => rename(tag)}
                  />
                  <IconButton
                    icon={Trash}
                    label={t('Delete {name}', { name: tag.name })}
                    onClick={() => remove(tag).catch(notifyError)}
                  />
                </DataRow>
              ))}
            </DataList>
          )
        }
      </Loaded>
      {renamed && <RenameDialog tag={renamed} onClose={() => rename(undefined)} />}
    </Dialog>
  );
}

function RenameDialog({ tag, onClose }: { tag: Tag; onClose: () => void }): ReactNode {
  const form = useApiForm({ name: tag.name });
  async function save(body: { name: string }): Promise<void> {
    await api('PATCH tags/{tag_id}', { params: { tag_id: tag.id }, body });
    await reload();
  }
  return (
    <FormDialog title={t('Rename the tag')} action={t('Rename')} onSubmit={save} {...{ form, onClose }}>
      <TextField label={t('Name')} autoComplete="off" maxLength={MAX_TAG_LENGTH} {...form.field('name')} />
    </FormDialog>
  );
}
