import { X } from 'lucide-react';
import { type ClipboardEvent, type KeyboardEvent, type ReactNode, useState } from 'react';
import { Field, type FieldText } from './field.tsx';
import styles from './tag-input.module.css';

interface TagInputProps extends FieldText {
  value: string[];
  onChange: (tags: string[]) => void;
  suggestions?: readonly string[];
  placeholder?: string;
}

const SEPARATOR = /[,;\t\r\n]/;

/** A list of short texts, typed one by one or pasted together. */
export function TagInput({ value, onChange, suggestions = [], placeholder, ...text }: TagInputProps): ReactNode {
  const [typed, setTyped] = useState('');

  function add(entered: string): void {
    const tags = [...value];
    for (const tag of entered.split(SEPARATOR).map((part) => part.trim())) {
      if (tag && !tags.some((known) => known.toLowerCase() === tag.toLowerCase())) tags.push(tag);
    }
    if (tags.length > value.length) onChange(tags);
    setTyped('');
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.nativeEvent.isComposing) return;
    if (event.key === 'Backspace' && !typed) onChange(value.slice(0, -1));
    if (event.key === 'Enter' || event.key === ',') {
      event.preventDefault();
      add(typed);
    }
  }

  // A text input would turn pasted line breaks into spaces.
  function onPaste(event: ClipboardEvent): void {
    const pasted = event.clipboardData.getData('text');
    if (!SEPARATOR.test(pasted)) return;
    event.preventDefault();
    add(typed + pasted);
  }

  return (
    <Field {...text}>
      {({ className, ...control }) => (
        <div className={`${className} ${styles.tags}`}>
          {value.map((tag) => (
            <span key={tag} className={styles.tag}>
              <span className="truncate">{tag}</span>
              <button
                type="button"
                aria-label={`Remove ${tag}`}
                onClick={() => onChange(value.filter((other) => other !== tag))}
              >
                <X />
              </button>
            </span>
          ))}
          <input
            {...control}
            list={`${control.id}-suggestions`}
            placeholder={placeholder}
            value={typed}
            onChange={(event) => setTyped(event.target.value)}
            onKeyDown={onKeyDown}
            onPaste={onPaste}
            onBlur={() => add(typed)}
          />
          <datalist id={`${control.id}-suggestions`}>
            {suggestions
              .filter((tag) => !value.includes(tag))
              .map((tag) => (
                <option key={tag} value={tag} />
              ))}
          </datalist>
        </div>
      )}
    </Field>
  );
}
