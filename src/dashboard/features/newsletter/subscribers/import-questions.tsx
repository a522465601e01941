import type { ReactNode } from 'react';
import type { ImportReport, UnknownValue } from '../../../../api/contract/subscribers.ts';
import { ENCODING_OPTIONS, type Encoding } from '../../../../api/encodings.ts';
import { DataList, DataRow } from '../../../ui/display/data-list.tsx';
import { Select } from '../../../ui/fields/field.tsx';
import { amount } from '../use-newsletter.ts';

export interface Answers {
  email_column?: string;
  encoding?: Encoding;
  /** As the import's parameter has them. */
  meaning?: string[];
  tag?: string[];
}

interface QuestionProps {
  report: ImportReport;
  answers: Answers;
  onAnswer: (answers: Answers) => void;
}

const MEANINGS = [
  { value: 'skipped', label: 'Skip' },
  { value: 'subscribed', label: 'Subscribe' },
  { value: 'unsubscribed', label: 'Keep as opted out' },
];

export function EncodingQuestion({ report: { encoding }, answers, onAnswer }: QuestionProps): ReactNode {
  if (!encoding) return null;
  return (
    <Select
      label="The file’s encoding"
      options={ENCODING_OPTIONS}
      value={answers.encoding ?? encoding.name}
      // The values that were given a meaning may now be spelled otherwise.
      onChange={({ target }) => onAnswer({ email_column: answers.email_column, encoding: target.value as Encoding })}
      hint={
        encoding.examples.length > 0 ? (
          <>
            If these look wrong, choose another: <strong>{encoding.examples.join(', ')}</strong>
          </>
        ) : (
          'No name or address depends on it.'
        )
      }
    />
  );
}

const entryFor = ({ column, value }: UnknownValue, meaning: string): string =>
  value === null ? `${column}:${meaning}` : `${column}:${meaning}:${value}`;

export function MeaningQuestions({ report: { unknown_values }, answers, onAnswer }: QuestionProps): ReactNode {
  if (unknown_values.length === 0) return null;
  const meaningOf = (unknown: UnknownValue): string =>
    MEANINGS.find(({ value }) => answers.meaning?.includes(entryFor(unknown, value)))?.value ?? 'skipped';
  const answer = (changed: UnknownValue, chosen: string): void =>
    onAnswer({
      ...answers,
      meaning: unknown_values.map((unknown) => entryFor(unknown, unknown === changed ? chosen : meaningOf(unknown))),
    });

  return (
    <>
      <div>
        <h3>What do these mean?</h3>
        <p className="muted">Choose Subscribe only where the value says that the person agreed to get mail.</p>
      </div>
      <DataList label="Unknown values">
        {unknown_values.map((unknown) => {
          const { heading, value, rows } = unknown;
          const title = value === null ? 'Any other value' : value ? `“${value}”` : 'Empty';
          return (
            <DataRow
              key={entryFor(unknown, '')}
              title={title}
              detail={`${heading} · ${amount(rows)} ${rows === 1 ? 'row' : 'rows'}`}
            >
              <Select
                label={`${title} under ${heading}`}
                hideLabel
                options={MEANINGS}
                value={meaningOf(unknown)}
                onChange={({ target }) => answer(unknown, target.value)}
              />
            </DataRow>
          );
        })}
      </DataList>
    </>
  );
}
