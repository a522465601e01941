// The subject and the body of any kind of letter, each with its merge tags.

import { Braces, Image } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { flushSync } from 'react-dom';
import { MERGE_TAGS, type MergeTagName, writeMergeTag } from '../../../../api/merge-tags.ts';
import { t } from '../../../data/language.ts';
import { MAIL_BLOCKS } from '../../../shared/rich-text/blocks/insertable.ts';
import { addImage } from '../../../shared/rich-text/blocks/media.ts';
import type { Field, Insertable } from '../../../shared/rich-text/field.ts';
import { RichText } from '../../../shared/rich-text/rich-text.tsx';
import { Button, IconButton } from '../../../ui/buttons/button.tsx';
import { FieldNote, TextField } from '../../../ui/fields/field.tsx';
import { Menu, type MenuItem } from '../../../ui/overlays/menu.tsx';
import styles from './letter.module.css';

interface LetterFieldProps {
  value: string;
  onChange: (value: string) => void;
  error?: string;
}

const TAGS = (Object.keys(MERGE_TAGS) as MergeTagName[]).map((name) => ({
  label: MERGE_TAGS[name].label,
  written: writeMergeTag(t, name),
}));

const tagMenu = (insert: (written: string) => void): MenuItem[] =>
  TAGS.map(({ label, written }) => ({ label, onSelect: () => insert(written) }));

function insertText({ editor: { view } }: Field, text: string): void {
  view.focus();
  view.dispatch(view.state.tr.insertText(text).scrollIntoView());
}

const BLOCKS: Insertable[] = [
  ...MAIL_BLOCKS,
  ...TAGS.map(({ label, written }) => ({
    ...{ label, hint: written, icon: Braces, keywords: 'merge tag personalise reader' },
    insert: (field: Field) => insertText(field, written),
  })),
];

export function SubjectField({ value, onChange, error }: LetterFieldProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);

  function insert(written: string): void {
    const [from, to] = [input.current?.selectionStart ?? value.length, input.current?.selectionEnd ?? value.length];
    // The cursor can be placed only once the field shows the new text.
    flushSync(() => onChange(value.slice(0, from) + written + value.slice(to)));
    input.current?.focus();
    input.current?.setSelectionRange(from + written.length, from + written.length);
  }

  return (
    <div className={styles.subject}>
      <TextField
        {...{ value, error }}
        ref={input}
        label="Subject"
        autoComplete="off"
        maxLength={200}
        onChange={({ target }) => onChange(target.value)}
      />
      <Menu
        label="Merge tags"
        items={tagMenu(insert)}
        trigger={(props) => <IconButton icon={Braces} label="Personalise the subject" {...props} />}
      />
    </div>
  );
}

export function BodyField({ error, ...props }: LetterFieldProps): ReactNode {
  const header = (field: Field): ReactNode => (
    <div className={styles.header}>
      <span aria-hidden>Letter</span>
      <Button variant="ghost" icon={Image} onClick={() => addImage(field)}>
        Picture
      </Button>
      <Menu
        label="Merge tags"
        items={tagMenu((written) => insertText(field, written))}
        trigger={(trigger) => (
          <Button variant="ghost" icon={Braces} {...trigger}>
            Personalise
          </Button>
        )}
      />
    </div>
  );
  return (
    <div className={styles.body} data-invalid={error ? true : undefined}>
      <RichText {...props} isMail label="Letter" blocks={BLOCKS} header={header} />
      <FieldNote hint="Type / for headings, lists and buttons." error={error} />
    </div>
  );
}
