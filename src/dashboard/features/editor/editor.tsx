import type { ReactNode } from 'react';
import { CONTENT_TYPES } from '../../../api/content-types.ts';
import { Button } from '../../ui/button.tsx';
import { TextArea, TextField } from '../../ui/field.tsx';
import { ImageField } from '../../ui/image-field.tsx';
import { Page, Stack } from '../../ui/layout.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Switch } from '../../ui/toggle.tsx';
import { StatusBadge } from '../items/item-row.tsx';
import { RichText } from '../rich-text/rich-text.tsx';
import styles from './editor.module.css';
import { EditorActions } from './editor-actions.tsx';
import { type EditorProps, type ItemEditor, useItemEditor } from './use-item-editor.ts';

export function Editor(props: EditorProps): ReactNode {
  const editor = useItemEditor(props);
  const { form, item, image, isChanged } = editor;
  const noun = CONTENT_TYPES[props.type].singular.toLowerCase();

  return (
    <Page
      title={`${item ? 'Edit' : 'New'} ${noun}`}
      description={
        <span className={styles.state}>
          {item && <StatusBadge status={item.status} />}
          {isChanged ? 'Unsaved changes' : item ? 'All changes saved' : 'Not saved yet'}
        </span>
      }
      actions={<EditorActions editor={editor} />}
    >
      <EditorNotices editor={editor} />
      <div className={styles.columns}>
        <Stack>
          <div className={styles.title}>
            <TextField label="Title" autoComplete="off" autoFocus={!item} {...form.field('title')} />
          </div>
          <TextArea
            label="Description"
            hint="A sentence or two, shown on the card in the stream."
            {...form.field('description')}
          />
          <RichText
            label="Body"
            value={form.watch('content')}
            onChange={(html) => form.setValue('content', html)}
            error={form.errorOf('content')}
          />
        </Stack>
        <Stack>
          <ImageField label="Cover image" {...image} />
          {image.value && (
            <TextField
              label="Image description"
              hint="For readers who cannot see the image."
              {...form.field('image_description')}
            />
          )}
          <Switch
            label="Gated"
            hint="Visitors must be signed in to read past the description."
            {...form.field('gated')}
          />
        </Stack>
      </div>
    </Page>
  );
}

function EditorNotices({ editor }: { editor: ItemEditor }): ReactNode {
  const { form, item, conflict, isRestored, isChanged, revert, overwrite } = editor;
  if (conflict) {
    return (
      <Notice
        tone="danger"
        actions={
          <>
            <Button onClick={revert}>Load their version</Button>
            <Button busy={form.busy} onClick={overwrite}>
              Replace it with mine
            </Button>
          </>
        }
      >
        {form.problem ??
          `Someone else changed this while you were editing, so your changes are not saved yet.${conflict.status === 'stream' ? ' It is live on the stream.' : ''}`}
      </Notice>
    );
  }
  return (
    <>
      <Notice tone="danger">{form.problem}</Notice>
      {isRestored && (
        <Notice tone="accent" actions={<Button onClick={revert}>Discard them</Button>}>
          Your unsaved changes from last time are back.
        </Notice>
      )}
      {item?.status === 'stream' && (
        <Notice tone={isChanged ? 'warning' : 'neutral'}>
          This is live. Visitors see your changes only when you choose Update live.
        </Notice>
      )}
    </>
  );
}
