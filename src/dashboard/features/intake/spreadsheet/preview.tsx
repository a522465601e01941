import type { ReactNode } from 'react';
import { COMPANY_COLUMNS, companyFields } from '../../../../api/company-columns.ts';
import type { CompanyImport, CompanyRow, SheetColumn } from '../../../../api/contract/company-import.ts';
import { Badge, type Tone } from '../../../ui/display/badge.tsx';
import { Table } from '../../../ui/display/table.tsx';
import { Notice } from '../../../ui/feedback/notice.tsx';
import { Select } from '../../../ui/fields/field.tsx';
import { countOf } from '../../../ui/format.ts';
import styles from './preview.module.css';

const FIELDS = [
  { value: '', label: 'Leave out' },
  ...companyFields.map((value) => ({ value, label: COMPANY_COLUMNS[value].label })),
];

const OUTCOMES: Record<CompanyRow['outcome'], { label: string; tone: Tone }> = {
  problem: { label: 'Left out', tone: 'danger' },
  new: { label: 'New', tone: 'accent' },
  added: { label: 'Onboarded', tone: 'success' },
  exists: { label: 'Already here', tone: 'neutral' },
};

export const companiesInWords = (count: number): string => countOf(count, 'company', 'companies');

interface ColumnChoicesProps {
  columns: SheetColumn[];
  /** As the call has them, such as `C:client_email`. */
  chosen: string[];
  disabled?: boolean;
  onChoose: (chosen: string[]) => void;
}

export function ColumnChoices({ columns, chosen, disabled, onChoose }: ColumnChoicesProps): ReactNode {
  const choiceFor = (letter: string): string | undefined => chosen.find((choice) => choice.startsWith(`${letter}:`));

  function choose(letter: string, field: string): void {
    const others = chosen.filter((choice) => choice !== choiceFor(letter) && !(field && choice.endsWith(`:${field}`)));
    onChoose([...others, `${letter}:${field}`]);
  }

  return (
    <div className={styles.columns}>
      {columns
        .filter(({ example, field }) => example || field === 'company_name')
        .map(({ letter, heading, example, field }) => (
          <Select
            key={letter}
            label={heading ? `${letter}: ${heading}` : `Column ${letter}`}
            hint={example}
            options={FIELDS}
            disabled={disabled}
            value={choiceFor(letter)?.split(':')[1] ?? field ?? ''}
            onChange={({ target }) => choose(letter, target.value)}
          />
        ))}
    </div>
  );
}

/** Rows with a problem come first. */
export function RowOutcomes({ report: { rows, committed } }: { report: CompanyImport }): ReactNode {
  if (rows.length === 0) return <Notice tone="warning">Choose the column that holds the company’s name.</Notice>;
  const count = (outcome: CompanyRow['outcome']): number => rows.filter((row) => row.outcome === outcome).length;
  const [existing, faulty] = [count('exists'), count('problem')];
  return (
    <>
      <Notice tone={faulty > 0 ? 'warning' : 'success'}>
        {committed
          ? `Onboarded ${companiesInWords(count('added'))}.`
          : `${companiesInWords(count('new'))} will be onboarded.`}
        {existing > 0 && ` ${existing} already here, and left unchanged.`}
        {faulty > 0 && ` ${countOf(faulty, 'row')} left out: mend the file and choose it again, now or later.`}
      </Notice>
      <Table label="Rows of the file">
        <thead>
          <tr>
            <th scope="col">Company</th>
            <th scope="col">Outcome</th>
          </tr>
        </thead>
        <tbody>
          {rows
            .toSorted((a, b) => Number(b.outcome === 'problem') - Number(a.outcome === 'problem'))
            .map(({ row, company_name, time_zone, outcome, problems }) => (
              <tr key={row}>
                <th scope="row">
                  {company_name}
                  <small className={styles.detail}>
                    Row {row}
                    {time_zone && `, ${time_zone.replaceAll('_', ' ')}`}
                  </small>
                </th>
                <td className={styles.outcome}>
                  <Badge tone={OUTCOMES[outcome].tone}>{OUTCOMES[outcome].label}</Badge>
                  {problems.map((problem) => (
                    <p key={problem}>{problem}</p>
                  ))}
                </td>
              </tr>
            ))}
        </tbody>
      </Table>
    </>
  );
}
