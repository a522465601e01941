import { X } from 'lucide-react';
import { type ClipboardEvent, type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import { distinct, isNameSuffix, splitList } from '../../../api/lists.ts';
import { t } from '../../data/language.ts';
import { Field, type FieldText } from './field.tsx';
import { whenButtonIsUp } from './mouse-button.ts';
import styles from './tag-input.module.css';

export interface TagInputProps extends FieldText {
  value: string[];
  onChange: (tags: string[]) => void;
  suggestions?: readonly string[];
  placeholder?: string;
  /** For tags that hold commas of their own, such as “Portland, Oregon”. */
  keepCommas?: boolean;
  /** Shown before a tag's text. */
  markOf?: (tag: string) => ReactNode;
  /** Another control, at the end of the box. */
  children?: ReactNode;
}

/** After a digit, or inside brackets or quotes, a comma may belong to the tag, as in `$1,000`; `splitList` decides later. */
const MAY_GO_ON = /\d$|\([^)]*$|^\s*["“][^"”]*$/;

/** A list of short texts, typed one by one or pasted together. */
export function TagInput(props: TagInputProps): ReactNode {
  const { value, onChange, suggestions = [], placeholder, keepCommas, markOf, children, ...text } = props;
  const [typed, setTyped] = useState('');
  const addTyped = useRef(() => {});
  useEffect(() => {
    addTyped.current = () => add(typed);
  });

  // Back and reload take the field away without a blur.
  useEffect(() => {
    const keep = (): void => addTyped.current();
    addEventListener('pagehide', keep);
    return () => {
      removeEventListener('pagehide', keep);
      keep();
    };
  }, []);

  function add(entered: string): void {
    const added = splitList(entered, { keepCommas });
    // The comma of `Roto-Rooter, Inc.` has ended the name before its suffix is typed.
    const endsLast = value.length > 0 && isNameSuffix(added[0] ?? '');
    const tags = distinct(
      endsLast ? [...value.slice(0, -1), `${value.at(-1)}, ${added[0]}`, ...added.slice(1)] : [...value, ...added],
    );
    if (endsLast || tags.length > value.length) onChange(tags);
    setTyped('');
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.nativeEvent.isComposing) return;
    if (event.key === 'Backspace' && !typed && !event.repeat) onChange(value.slice(0, -1));
    if (event.key === 's' && (event.ctrlKey || event.metaKey)) add(typed);
    if (event.key === 'Enter' || (event.key === ',' && !keepCommas && !MAY_GO_ON.test(typed))) {
      event.preventDefault();
      add(typed);
    }
  }

  // A text input would turn pasted line breaks into spaces.
  function onPaste(event: ClipboardEvent): void {
    const pasted = event.clipboardData.getData('text');
    if (splitList(pasted, { keepCommas }).length < 2) return;
    event.preventDefault();
    add(typed + pasted);
  }

  return (
    <Field {...text}>
      {({ className, ...control }) => (
        <div className={`${className} ${styles.tags}`}>
          {value.map((tag) => (
            <span key={tag} className={styles.tag}>
              {markOf?.(tag)}
              <span className="truncate">{tag}</span>
              <button
                type="button"
                aria-label={t('Remove {name}', { name: tag })}
                onClick={() => onChange(value.filter((other) => other !== tag))}
              >
                <X />
              </button>
            </span>
          ))}
          <input
            {...control}
            list={suggestions.length > 0 ? `${control.id}-suggestions` : undefined}
            placeholder={placeholder}
            value={typed}
            onChange={(event) => setTyped(event.target.value)}
            onKeyDown={onKeyDown}
            onPaste={onPaste}
            onBlur={() => whenButtonIsUp(() => addTyped.current())}
          />
          {children}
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
