// The subject and the body of any kind of letter, each with its merge tags.

import { Braces, Image } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { flushSync } from 'react-dom';
import { MERGE_TAGS, type MergeTagName, writeMergeTag } from '../../../../api/merge-tags.ts';
import { t } from '../../../data/language.ts';
import { useReadersLanguage } from '../../../data/use-readers-language.ts';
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

interface MergeTag {
  label: string;
  written: string;
}

function useMergeTags(): MergeTag[] {
  const forReaders = useReadersLanguage();
  return (Object.keys(MERGE_TAGS) as MergeTagName[]).map((name) => ({
    label: MERGE_TAGS[name].label,
    written: writeMergeTag(forReaders, name),
  }));
}

const tagMenu = (tags: MergeTag[], insert: (written: string) => void): MenuItem[] =>
  tags.map(({ label, written }) => ({ label: t(label), onSelect: () => insert(written) }));

function insertText({ editor: { view } }: Field, text: string): void {
  view.focus();
  view.dispatch(view.state.tr.insertText(text).scrollIntoView());
}

const blocksWith = (tags: MergeTag[]): Insertable[] => [
  ...MAIL_BLOCKS,
  ...tags.map(({ label, written }) => ({
    ...{ label, hint: written, icon: Braces, keywords: 'merge tag personalise reader' },
    insert: (field: Field) => insertText(field, written),
  })),
];

export function SubjectField({ value, onChange, error }: LetterFieldProps): ReactNode {
  const tags = useMergeTags();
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
        label={t('Subject')}
        autoComplete="off"
        maxLength={200}
        onChange={({ target }) => onChange(target.value)}
      />
      <Menu
        label={t('Merge tags')}
        items={tagMenu(tags, insert)}
        trigger={(props) => <IconButton icon={Braces} label={t('Personalise the subject')} {...props} />}
      />
    </div>
  );
}

export function BodyField({ error, ...props }: LetterFieldProps): ReactNode {
  const tags = useMergeTags();
  const header = (field: Field): ReactNode => (
    <div className={styles.header}>
      <span aria-hidden>{t('Letter')}</span>
      <Button variant="ghost" icon={Image} onClick={() => addImage(field)}>
        {t('Picture')}
      </Button>
      <Menu
        label={t('Merge tags')}
        items={tagMenu(tags, (written) => insertText(field, written))}
        trigger={(trigger) => (
          <Button variant="ghost" icon={Braces} {...trigger}>
            {t('Personalise')}
          </Button>
        )}
      />
    </div>
  );
  return (
    <div className={styles.body} data-invalid={error ? true : undefined}>
      <RichText {...props} isMail label={t('Letter')} blocks={blocksWith(tags)} header={header} />
      <FieldNote hint={t('Type / for headings, lists and buttons.')} error={error} />
    </div>
  );
}
