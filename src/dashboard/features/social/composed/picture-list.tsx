import { ArrowUp, ImagePlus, X } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import type { SocialPost } from '../../../../api/contract/social-posts.ts';
import { describeError } from '../../../../api/errors.ts';
import { MAX_ALT_LENGTH, MAX_POST_PICTURES } from '../../../../api/social-posts.ts';
import { Button, IconButton } from '../../../ui/buttons/button.tsx';
import { FieldNote, TextField } from '../../../ui/fields/field.tsx';
import { FilePicker } from '../../../ui/fields/file-picker.tsx';
import { Row } from '../../../ui/layout/layout.tsx';
import styles from './composed.module.css';

type Picture = SocialPost['pictures'][number];

interface PictureListProps {
  pictures: Picture[];
  upload: (file: File) => Promise<Omit<Picture, 'alt'>>;
  /** Takes a function, since other things change while a file is uploaded. */
  onChange: (change: (pictures: Picture[]) => Picture[]) => void;
  busy: boolean;
  onBusy: (busy: boolean) => void;
}

export function PictureList({ pictures, upload, onChange, busy, onBusy }: PictureListProps): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  const [problem, setProblem] = useState<string>();
  const room = MAX_POST_PICTURES - pictures.length;

  async function add(files: File[]): Promise<void> {
    onBusy(true);
    const problems =
      files.length > room ? [`A post takes up to ${MAX_POST_PICTURES} pictures, so the rest were left out.`] : [];
    for (const file of files.slice(0, room)) {
      await upload(file).then(
        (picture) => onChange((all) => [...all, { ...picture, alt: '' }]),
        (error: unknown) => problems.push(`${file.name}: ${describeError(error)}`),
      );
    }
    setProblem(problems.join(' '));
    onBusy(false);
  }

  return (
    <fieldset
      className={styles.pictures}
      onDragOver={(event) => event.preventDefault()}
      onDrop={(event) => {
        event.preventDefault();
        if (!busy) void add([...event.dataTransfer.files]);
      }}
    >
      <legend>Pictures</legend>
      {pictures.map((picture, index) => (
        <div key={picture.id} className={styles.picture}>
          <img src={picture.image.url} srcSet={picture.image.srcset} sizes="64px" alt="" />
          <TextField
            label={`What picture ${index + 1} shows`}
            placeholder="For people who cannot see it"
            maxLength={MAX_ALT_LENGTH}
            value={picture.alt}
            onChange={({ target: { value } }) => onChange((all) => all.with(index, { ...picture, alt: value }))}
          />
          <IconButton
            icon={ArrowUp}
            label={`Move picture ${index + 1} up`}
            busy={index === 0}
            onClick={() => onChange((all) => all.toSpliced(index, 1).toSpliced(index - 1, 0, picture))}
          />
          <IconButton
            icon={X}
            label={`Remove picture ${index + 1}`}
            onClick={() => onChange((all) => all.toSpliced(index, 1))}
          />
        </div>
      ))}
      <FilePicker ref={picker} accept="image/*" multiple onPick={(...files) => void add(files)} />
      {room > 0 && (
        <Row>
          <Button icon={ImagePlus} busy={busy} onClick={() => picker.current?.click()}>
            {busy ? 'Uploading…' : 'Add pictures'}
          </Button>
        </Row>
      )}
      <FieldNote hint={`Up to ${MAX_POST_PICTURES}. You can also drop them here.`} error={problem} />
    </fieldset>
  );
}
