import { AtSign } from 'lucide-react';
import { type ComponentProps, type ReactNode, type RefObject, useId, useState } from 'react';
import { flushSync } from 'react-dom';
import type { Person } from '../../../api/contract/comments.ts';
import { t } from '../../data/language.ts';
import { OptionList, useActiveOption } from '../../shared/rich-text/menus/option-list.tsx';
import { TextArea } from '../../ui/fields/field.tsx';
import { matchesWords } from '../../ui/format.ts';
import styles from './comments.module.css';
import { typedMention } from './mentions.ts';

interface MentionFieldProps extends Pick<ComponentProps<'textarea'>, 'placeholder' | 'readOnly' | 'aria-describedby'> {
  ref: RefObject<HTMLTextAreaElement | null>;
  label: string;
  value: string;
  onChange(text: string): void;
  people: Person[];
}

/** A text area that offers people once `@` is typed. */
export function MentionField({ ref, value, onChange, people, ...field }: MentionFieldProps): ReactNode {
  const id = useId();
  const [cursor, setCursor] = useState(0);
  const [dismissedAt, setDismissedAt] = useState<number>();
  const typed = cursor === dismissedAt ? undefined : typedMention(value.slice(0, cursor));
  const offered = people.filter(
    ({ name }) => typed !== undefined && !typed.startsWith(`${name} `) && matchesWords(name, typed),
  );

  function pick(index: number): void {
    const head = `${value.slice(0, cursor - (typed?.length ?? 0))}${offered[index]?.name} `;
    flushSync(() => {
      onChange(head + value.slice(cursor));
      setCursor(head.length);
    });
    ref.current?.focus();
    ref.current?.setSelectionRange(head.length, head.length);
  }
  const list = useActiveOption({ id, count: offered.length, query: typed ?? '', first: 0, pick });

  return (
    <div className={styles.field}>
      <TextArea
        {...field}
        {...list.inputProps}
        ref={ref}
        hideLabel
        rows={3}
        value={value}
        onChange={({ target }) => {
          onChange(target.value);
          setCursor(target.selectionStart);
          setDismissedAt(undefined);
        }}
        onSelect={({ currentTarget }) => setCursor(currentTarget.selectionStart)}
        onKeyDown={(event) => {
          if (event.key !== 'Escape' || offered.length === 0) return list.onKeyDown(event);
          event.preventDefault();
          setDismissedAt(cursor);
        }}
      />
      <OptionList
        {...{ id, pick }}
        label={t('People to mention')}
        active={list.active}
        options={offered.map(({ name, is_client }) => ({
          label: name,
          hint: is_client ? t('Client') : '',
          icon: AtSign,
        }))}
      />
    </div>
  );
}
