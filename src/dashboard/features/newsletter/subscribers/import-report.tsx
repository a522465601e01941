import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ImportReport } from '../../../../api/contract/subscribers.ts';
import { toCsv } from '../../../../api/csv.ts';
import { MAX_TAG_LENGTH, MAX_TAGS } from '../../../../api/tags.ts';
import { saveDownload } from '../../../data/download.ts';
import { Button } from '../../../ui/buttons/button.tsx';
import { DataList, DataRow } from '../../../ui/display/data-list.tsx';
import { Notice } from '../../../ui/feedback/notice.tsx';
import { Facts, Row } from '../../../ui/layout/layout.tsx';
import styles from '../newsletter.module.css';
import { amount } from '../use-newsletter.ts';

const SKIPPED_SHOWN = 5;
const TAGS_SHOWN = 8;

function tagsInWords(tags: ImportReport['tags']): string {
  const shown = tags
    .slice(0, TAGS_SHOWN)
    .map(({ name, people }) => `${name} (${amount(people)})`)
    .join(', ');
  return tags.length > TAGS_SHOWN ? `${shown} and ${amount(tags.length - TAGS_SHOWN)} more` : shown;
}

export function Report({
  report: { committed, columns, added, already_subscribed, sample, skipped, tags, tags_left_out },
  children,
}: {
  report: ImportReport;
  /** The questions, which go above the skipped rows. */
  children: ReactNode;
}): ReactNode {
  const usedFor = (use: ImportReport['columns'][number]['use']): string =>
    columns.flatMap((column) => (column.use === use ? column.name : [])).join(', ') || 'None found';

  function saveSkipped(): void {
    const text = toCsv(
      [['Row', 'Value', 'Reason'], ...skipped.map(({ row, value, reason }) => [String(row), value, reason])],
      { first: true },
    );
    saveDownload(URL.createObjectURL(new Blob([text], { type: 'text/csv' })), 'skipped-rows.csv');
  }

  return (
    <>
      <dl className={styles.figures}>
        {Object.entries({
          [committed ? 'Added' : 'To add']: added,
          'Already subscribed': already_subscribed,
          Skipped: skipped.length,
        }).map(([label, count]) => (
          <div key={label}>
            <dt className="muted">{label}</dt>
            <dd>{amount(count)}</dd>
          </div>
        ))}
      </dl>
      {!committed && (
        <Facts
          facts={{
            'Addresses from': usedFor('address'),
            'Names from': usedFor('name'),
            'Consent from': usedFor('opt_out'),
            ...(tags.length > 0 && { Tags: tagsInWords(tags) }),
            'The first to add':
              sample.map(({ email, name }) => (name ? `${name} (${email})` : email)).join(', ') || 'Nobody',
          }}
        />
      )}
      {tags_left_out > 0 && (
        <Notice tone="warning">
          Tags left out: {amount(tags_left_out)}. A company can have {MAX_TAGS}, of up to {MAX_TAG_LENGTH} characters
          each.
        </Notice>
      )}
      {children}
      {skipped.length > 0 && (
        <>
          <h3>Skipped rows</h3>
          <DataList label="Skipped rows">
            {skipped.slice(0, SKIPPED_SHOWN).map(({ row, value, reason }) => (
              <DataRow key={`${row} ${value} ${reason}`} title={`Row ${row}: ${value}`} detail={reason} />
            ))}
          </DataList>
          <Row>
            <Button icon={Download} onClick={saveSkipped}>
              Download all skipped rows
            </Button>
          </Row>
        </>
      )}
    </>
  );
}
