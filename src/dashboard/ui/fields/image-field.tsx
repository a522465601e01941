import { FileImage, ImagePlus } from 'lucide-react';
import { type ReactNode, useEffect, useId, useRef, useState } from 'react';
import { Button } from '../buttons/button.tsx';
import { Row } from '../layout/layout.tsx';
import { FieldNote, type FieldText } from './field.tsx';
import { FilePicker } from './file-picker.tsx';
import styles from './image-field.module.css';

interface ImageFieldProps extends Omit<FieldText, 'hideLabel'> {
  /** A stored image's address, or a file that is not uploaded yet. */
  value: string | File | null;
  onChange: (file: File | null) => void;
  /** An upload is under way. */
  busy?: boolean;
  /** Shows the image uncropped, as a logo needs. */
  whole?: boolean;
  /** For a portrait or an icon. */
  square?: boolean;
}

export function ImageField(props: ImageFieldProps): ReactNode {
  const { label, hint, error, value, onChange, busy, whole, square } = props;
  const id = useId();
  const picker = useRef<HTMLInputElement>(null);
  const preview = usePreview(value);
  // The server reads formats that browsers do not, such as TIFF.
  const [unshowable, setUnshowable] = useState<string>();
  const name = value instanceof File ? value.name : label;

  return (
    <fieldset
      className={styles.field}
      aria-describedby={id}
      onDragOver={(event) => event.preventDefault()}
      onDrop={(event) => {
        event.preventDefault();
        const [file] = event.dataTransfer.files;
        if (file && !busy) onChange(file);
      }}
    >
      <legend>{label}</legend>
      <div className={styles.picture} data-whole={whole} data-square={square}>
        {preview === unshowable ? (
          <>
            <FileImage />
            {name}
          </>
        ) : preview ? (
          <img src={preview} alt={name} onError={() => setUnshowable(preview)} />
        ) : (
          <>
            <ImagePlus />
            Drop an image here
          </>
        )}
      </div>
      <FilePicker ref={picker} accept="image/*" onPick={onChange} />
      <Row>
        <Button busy={busy} onClick={() => picker.current?.click()}>
          {busy ? 'Uploading…' : value ? 'Replace image' : 'Choose image'}
        </Button>
        {value && !busy && (
          <Button variant="ghost" onClick={() => onChange(null)}>
            Remove image
          </Button>
        )}
      </Row>
      <FieldNote id={id} hint={hint} error={error} />
    </fieldset>
  );
}

export function usePreview(value: string | File | null): string | null {
  const [opened, setOpened] = useState<{ file: File; address: string }>();
  useEffect(() => {
    if (!(value instanceof File)) return;
    const address = URL.createObjectURL(value);
    setOpened({ file: value, address });
    return () => URL.revokeObjectURL(address);
  }, [value]);
  if (!(value instanceof File)) return value;
  // An earlier file's address is already revoked.
  return opened?.file === value ? opened.address : null;
}
