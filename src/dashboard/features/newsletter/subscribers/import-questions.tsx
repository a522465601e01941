import type { ReactNode } from 'react';
import type { ImportReport, UnknownValue } from '../../../../api/contract/subscribers.ts';
import { type Encoding, encodingOptions } from '../../../../api/encodings.ts';
import { rich } from '../../../../api/rich.ts';
import { t } from '../../../data/language.ts';
import { DataList, DataRow } from '../../../ui/display/data-list.tsx';
import { type Option, Select } from '../../../ui/fields/field.tsx';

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

const MEANINGS = ['skipped', 'subscribed', 'unsubscribed'];

const optionOf = (value: string): Option => ({
  value,
  label: t('{value, select, subscribed {Subscribe} unsubscribed {Keep as opted out} other {Skip}}', { value }),
});

export function EncodingQuestion({ report: { encoding }, answers, onAnswer }: QuestionProps): ReactNode {
  if (!encoding) return null;
  return (
    <Select
      label={t('The file’s encoding')}
      options={encodingOptions(t)}
      value={answers.encoding ?? encoding.name}
      // The values that were given a meaning may now be spelled otherwise.
      onChange={({ target }) => onAnswer({ email_column: answers.email_column, encoding: target.value as Encoding })}
      hint={
        encoding.examples.length > 0
          ? rich(t, 'If these look wrong, choose another: <b>{examples}</b>', {
              examples: encoding.examples.join(', '),
              b: (words) => <strong>{words}</strong>,
            })
          : t('No name or address depends on it.')
      }
    />
  );
}

const entryFor = ({ column, value }: UnknownValue, meaning: string): string =>
  value === null ? `${column}:${meaning}` : `${column}:${meaning}:${value}`;

export function MeaningQuestions({ report: { unknown_values }, answers, onAnswer }: QuestionProps): ReactNode {
  if (unknown_values.length === 0) return null;
  const meaningOf = (unknown: UnknownValue): string =>
    MEANINGS.find((value) => answers.meaning?.includes(entryFor(unknown, value))) ?? 'skipped';
  const answer = (changed: UnknownValue, chosen: string): void =>
    onAnswer({
      ...answers,
      meaning: unknown_values.map((unknown) => entryFor(unknown, unknown === changed ? chosen : meaningOf(unknown))),
    });

  return (
    <>
      <div>
        <h3>{t('What do these mean?')}</h3>
        <p className="muted">{t('Choose Subscribe only where the value says that the person agreed to get mail.')}</p>
      </div>
      <DataList label={t('Unknown values')}>
        {unknown_values.map((unknown) => {
          const { heading, value, rows } = unknown;
          const title = value === null ? t('Any other value') : value ? `“${value}”` : t('Empty');
          return (
            <DataRow
              key={entryFor(unknown, '')}
              title={title}
              detail={`${heading} · ${t('{rows, plural, one {# row} other {# rows}}', { rows })}`}
            >
              <Select
                label={t('{value} under {heading}', { value: title, heading })}
                hideLabel
                options={MEANINGS.map(optionOf)}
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
