import { type ReactNode, useState } from 'react';
import type { Reply } from '../../../../api/contract/index.ts';
import { t } from '../../../data/language.ts';
import { useApi } from '../../../data/use-api.ts';
import { Button } from '../../../ui/buttons/button.tsx';
import { DataList, DataRow } from '../../../ui/display/data-list.tsx';
import { Loaded } from '../../../ui/feedback/loaded.tsx';
import { Row } from '../../../ui/layout/layout.tsx';
import { percentOf } from '../status.tsx';
import { amount } from '../use-newsletter.ts';
import styles from './clicks.module.css';

const SHOWN_AT_FIRST = 5;

export function Clicks({ id }: { id: string }): ReactNode {
  const params = { newsletter_id: id };
  const query = useApi('GET newsletter/{newsletter_id}/clicks', { params }, { refreshInterval: 15_000 });
  return <Loaded query={query}>{(report) => <ClickReport report={report} />}</Loaded>;
}

/** Without the tags that every link to the company's own pages has. */
function shownAddress(url: string): string {
  return url.replace(/[?&]utm_(source|medium|campaign)=[^&#]*/g, '').replace(/^https?:\/\//i, '');
}

export function ClickReport({ report }: { report: Reply<'GET newsletter/{newsletter_id}/clicks'> }): ReactNode {
  const { people, share, links } = report;
  const [showsAll, setShowsAll] = useState(false);
  return (
    <>
      <h2>{t('Clicks')}</h2>
      <dl className={styles.totals}>
        <div>
          <dt>{t('People who clicked')}</dt>
          <dd>{amount(people)}</dd>
        </div>
        <div>
          <dt>{t('Share of recipients')}</dt>
          <dd>{percentOf(share)}</dd>
        </div>
      </dl>
      <DataList label={t('Clicks by link')}>
        {links.slice(0, showsAll ? undefined : SHOWN_AT_FIRST).map((link) => (
          <DataRow
            key={link.url}
            title={link.label || t('A picture')}
            detail={
              <span translate="no" className={`truncate ${styles.address}`}>
                {shownAddress(link.url)}
              </span>
            }
          >
            <span className={styles.count}>
              <strong>{t('{count, plural, one {# person} other {# people}}', { count: link.people })}</strong>
              <span className="muted">{percentOf(link.share)}</span>
            </span>
          </DataRow>
        ))}
      </DataList>
      {!showsAll && links.length > SHOWN_AT_FIRST && (
        <Row>
          <Button onClick={() => setShowsAll(true)}>
            {t('Show all {count, number} links', { count: links.length })}
          </Button>
        </Row>
      )}
      <p className="muted">
        {t(
          'Each person counts once. Mail scanners are left out as far as they can be told from people. Opening the mail is not tracked.',
        )}
      </p>
    </>
  );
}
