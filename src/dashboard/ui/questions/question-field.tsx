import { type ComponentProps, type ReactNode, useId } from 'react';
import { categoriesOf } from '../../../api/category-tree.ts';
import { distinct } from '../../../api/lists.ts';
import { type Option, Select, TextArea, TextField } from '../fields/field.tsx';
import { TagInput } from '../fields/tag-input.tsx';
import { timeZoneOptions } from '../fields/time-zones.ts';
import { Switch } from '../fields/toggle.tsx';
import { Choices } from './choices.tsx';
import { ColorList } from './color-list.tsx';
import { type Entry, EntryList } from './entry-list.tsx';
import { LanguageSelect } from './language-select.tsx';
import { type LabelledLink, LinkList } from './link-list.tsx';
import type { Question, TextKind } from './question.ts';
import type { Draft } from './use-draft.ts';

/** Keyboards only: `type="url"` and its kin would refuse what the server accepts. */
const KEYBOARDS: Record<TextKind, ComponentProps<'input'>> = {
  text: {},
  url: { inputMode: 'url', autoCapitalize: 'none', spellCheck: false },
  email: { inputMode: 'email', autoCapitalize: 'none', spellCheck: false },
  tel: { inputMode: 'tel' },
};

export function QuestionField({ question, draft }: { question: Question; draft: Draft }): ReactNode {
  const suggestionsId = useId();
  const { name, label, hint } = question;
  const value = draft.read(name);
  const onChange = (next: unknown): void => draft.write(name, next);
  const wording = { label, hint, error: draft.errors[name] };
  const list = { ...wording, value: (value ?? []) as string[], onChange };
  const text = {
    ...wording,
    value: (value ?? '') as string,
    onChange: ({ target }: { target: { value: string } }) => onChange(target.value),
  };

  switch (question.control) {
    case 'paragraphs':
      return <TextArea {...text} placeholder={question.placeholder} />;
    case 'select':
      return <Select {...text} options={optionsOf(question.options, text.value)} />;
    case 'time-zone':
      return <Select {...text} options={timeZoneOptions(text.value)} />;
    case 'language':
      return <LanguageSelect {...text} />;
    case 'switch':
      return <Switch {...wording} checked={value === true} onChange={({ target }) => onChange(target.checked)} />;
    case 'tags':
      return (
        <TagInput
          {...list}
          hint={hint ?? 'Press Enter after each, or paste a list.'}
          placeholder={question.placeholder}
          keepCommas={question.keepCommas}
        />
      );
    case 'choices':
      return <Choices {...list} groups={{ '': question.options }} single={question.single} open={question.open} />;
    case 'services':
      return <Choices {...list} groups={categoriesOf(String(draft.read('industry_category') ?? ''))} open />;
    case 'colors':
      return <ColorList {...list} />;
    case 'entries':
      return (
        <EntryList
          {...wording}
          noun={question.noun}
          withLink={question.withLink}
          value={(value ?? []) as Entry[]}
          onChange={onChange}
          errorAt={(path) => draft.errors[`${name}.${path}`]}
        />
      );
    case 'links':
      return (
        <LinkList
          {...wording}
          max={question.max}
          value={(value ?? []) as LabelledLink[]}
          onChange={onChange}
          errorAt={(path) => draft.errors[`${name}.${path}`]}
        />
      );
    default:
      return (
        <>
          <TextField
            {...text}
            {...KEYBOARDS[question.control]}
            autoComplete="off"
            placeholder={question.placeholder}
            list={question.suggestions && suggestionsId}
          />
          {question.suggestions && (
            <datalist id={suggestionsId}>
              {question.suggestions.map((suggestion) => (
                <option key={suggestion} value={suggestion} />
              ))}
            </datalist>
          )}
        </>
      );
  }
}

/** Plain texts may be left unanswered, and an answer that came through the API is offered beside them. */
function optionsOf(options: readonly (string | Option)[], current: string): readonly Option[] {
  if (options.every((option) => typeof option !== 'string')) return options;
  const texts = distinct([...options.map(String), current]);
  return [{ value: '', label: 'Not answered' }, ...texts.map((value) => ({ value, label: value }))];
}
