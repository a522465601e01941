import { FileText, Hash } from 'lucide-react';
import { type ReactNode, useId, useState } from 'react';
import { CONTENT_TYPES } from '../../../../api/content-types.ts';
import { t } from '../../../data/language.ts';
import { useUser } from '../../../data/session.ts';
import { useApi } from '../../../data/use-api.ts';
import { type FieldText, TextField } from '../../../ui/fields/field.tsx';
import { useDebouncedText } from '../../../ui/fields/use-debounced-text.ts';
import type { Field } from '../field.ts';
import styles from '../menus/menus.module.css';
import { OptionList, useActiveOption } from '../menus/option-list.tsx';
import { type Target, targetsIn } from './targets.ts';

interface LinkPickerProps extends FieldText {
  field: Field;
  value: string;
  onChange: (typed: string) => void;
  onPick: (target: Target) => void;
}

const SHOWN = 5;
const IS_ADDRESS = /^(https?:|mailto:|tel:|\/)/i;

/** A field for an address, which also finds the company's live items and the headings and anchors of this text. */
export function LinkPicker({ field, value, onChange, onPick, ...text }: LinkPickerProps): ReactNode {
  const id = useId();
  const [keyword, setKeyword] = useState('');
  const [, search] = useDebouncedText(keyword, setKeyword, 200);
  const [isPicked, setPicked] = useState(value !== '');
  const isOpen = !isPicked && !IS_ADDRESS.test(value);
  const params = { company_name: field.companyName, keyword };
  const isClient = useUser().role === 'client';
  const listed = { params: { ...params, status_filter: ['stream' as const], page_size: SHOWN } };
  const forAdmins = useApi('GET articles/', isOpen && !isClient ? listed : null, { keepPreviousData: true });
  // A client's search finds what is queued too, so it asks for more than are shown.
  const searched = { params: { ...params, page_size: 50 } };
  const forClients = useApi('GET items/search', isOpen && isClient ? searched : null, { keepPreviousData: true });
  const { data, error } = isClient ? forClients : forAdmins;

  const items = (value.startsWith('#') ? [] : (data?.items ?? []))
    .filter(({ status, is_hidden }) => status === 'stream' && !is_hidden)
    .slice(0, SHOWN)
    .map(({ title, type, url }) => ({ title, kind: t(CONTENT_TYPES[type].singular), href: url }));
  const places = (field.isMail ? [] : targetsIn(field.editor.state.doc)).filter(({ title, href }) =>
    `${title} ${href}`.toLowerCase().includes(value.trim().toLowerCase()),
  );
  const targets: Target[] = isOpen ? [...items, ...places] : [];

  function pick(index: number): void {
    setPicked(true);
    onPick(targets[index] as Target);
  }
  // None is active at first, so that Enter takes what was typed.
  const { active, onKeyDown, inputProps } = useActiveOption({
    id,
    count: targets.length,
    query: value,
    first: -1,
    pick,
  });

  return (
    <div className={styles.picker}>
      <TextField
        {...text}
        {...inputProps}
        role="combobox"
        aria-expanded={targets.length > 0}
        placeholder={t('Paste an address, or search')}
        hint={error ? t('The company’s items cannot be searched just now.') : text.hint}
        autoCapitalize="none"
        autoComplete="off"
        value={value}
        onKeyDown={onKeyDown}
        onChange={({ target }) => {
          setPicked(false);
          onChange(target.value);
          search(target.value.trim().slice(0, 200));
        }}
      />
      <OptionList
        {...{ id, active, pick }}
        label={t('Pages and places to link to')}
        options={targets.map(({ title, kind, href }) => ({
          label: title,
          hint: kind,
          icon: href.startsWith('#') ? Hash : FileText,
        }))}
      />
    </div>
  );
}
