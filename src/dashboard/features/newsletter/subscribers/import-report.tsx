import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ImportReport } from '../../../../api/contract/subscribers.ts';
import { toCsv } from '../../../../api/csv.ts';
import { MAX_TAG_LENGTH, MAX_TAGS } from '../../../../api/tags.ts';
import { saveDownload } from '../../../data/download.ts';
import { t } from '../../../data/language.ts';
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
  return tags.length > TAGS_SHOWN
    ? `${shown} ${t('and {count, number} more', { count: tags.length - TAGS_SHOWN })}`
    : shown;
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
    columns.flatMap((column) => (column.use === use ? column.name : [])).join(', ') || t('None found');

  function saveSkipped(): void {
    const text = toCsv(
      [[t('Row'), t('Value'), t('Reason')], ...skipped.map(({ row, value, reason }) => [String(row), value, reason])],
      { first: true },
    );
    saveDownload(URL.createObjectURL(new Blob([text], { type: 'text/csv' })), 'skipped-rows.csv');
  }

  return (
    <>
      <dl className={styles.figures}>
        {Object.entries({
          [committed ? t('Added') : t('To add')]: added,
          [t('Already subscribed')]: already_subscribed,
          [t('Skipped')]: skipped.length,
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
            [t('Addresses from')]: usedFor('address'),
            [t('Names from')]: usedFor('name'),
            [t('Consent from')]: usedFor('opt_out'),
            ...(tags.length > 0 && { [t('Tags')]: tagsInWords(tags) }),
            [t('The first to add')]:
              sample.map(({ email, name }) => (name ? `${name} (${email})` : email)).join(', ') || t('Nobody'),
          }}
        />
      )}
      {tags_left_out > 0 && (
        <Notice tone="warning">
          {t('Tags left out: {count, number}. A company can have {most}, of up to {length} characters each.', {
            count: tags_left_out,
            most: MAX_TAGS,
            length: MAX_TAG_LENGTH,
          })}
        </Notice>
      )}
      {children}
      {skipped.length > 0 && (
        <>
          <h3>{t('Skipped rows')}</h3>
          <DataList label={t('Skipped rows')}>
            {skipped.slice(0, SKIPPED_SHOWN).map(({ row, value, reason }) => (
              <DataRow
                key={`${row} ${value} ${reason}`}
                title={t('Row {row}: {value}', { row, value })}
                detail={reason}
              />
            ))}
          </DataList>
          <Row>
            <Button icon={Download} onClick={saveSkipped}>
              {t('Download all skipped rows')}
            </Button>
          </Row>
        </>
      )}
    </>
  );
}
