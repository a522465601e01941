import { ImagePlus } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { Button } from '../../../ui/buttons/button.tsx';
import { FieldNote, TextField } from '../../../ui/fields/field.tsx';
import { FilePicker } from '../../../ui/fields/file-picker.tsx';
import { usePreview } from '../../../ui/fields/image-field.tsx';
import type { ItemEditor } from '../state/use-item-editor.ts';
import styles from './page.module.css';

export function Cover({ editor: { form, item, image } }: { editor: ItemEditor }): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  const cover = image.pending === undefined ? (item?.image_url ?? null) : image.pending;
  const preview = usePreview(cover);
  // The server reads formats that browsers do not, such as TIFF.
  const [unshowable, setUnshowable] = useState<string>();

  function choose(file: File | null): void {
    // A file that was refused is usually chosen again in another format.
    if (cover && !image.error) form.setValue('image_description', '');
    image.choose(file);
  }

  return (
    <fieldset
      className={styles.cover}
      aria-label="Cover image"
      onDragOver={(event) => event.preventDefault()}
      onDrop={(event) => {
        event.preventDefault();
        const [file] = event.dataTransfer.files;
        if (file) choose(file);
      }}
    >
      {preview && preview !== unshowable && (
        <img src={preview} alt="The cover" onError={() => setUnshowable(preview)} />
      )}
      {preview === unshowable && cover instanceof File && <p className="muted">{cover.name}</p>}
      <div className={styles.coverTools}>
        {cover && (
          <TextField
            label="Image description"
            hideLabel
            placeholder="Describe it for readers who cannot see it"
            autoComplete="off"
            {...form.field('image_description')}
          />
        )}
        <Button variant="ghost" icon={cover ? undefined : ImagePlus} onClick={() => picker.current?.click()}>
          {cover ? 'Replace cover' : 'Add a cover'}
        </Button>
        {cover && (
          <Button variant="ghost" onClick={() => choose(null)}>
            Remove cover
          </Button>
        )}
      </div>
      <FieldNote error={image.error} />
      <FilePicker ref={picker} accept="image/*" onPick={choose} />
    </fieldset>
  );
}
