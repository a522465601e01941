import { type ReactNode, useState } from 'react';
import type { NewsletterVersion } from '../../../../api/contract/newsletter.ts';
import { t } from '../../../data/language.ts';
import { useApi } from '../../../data/use-api.ts';
import { Prose } from '../../../shared/prose/prose.tsx';
import { VersionList } from '../../../shared/versions/version-list.tsx';
import { Button } from '../../../ui/buttons/button.tsx';
import { Loaded } from '../../../ui/feedback/loaded.tsx';
import { Facts, Row } from '../../../ui/layout/layout.tsx';
import { PAGE_SIZE, Pagination } from '../../../ui/layout/pagination.tsx';
import { Dialog } from '../../../ui/overlays/dialog.tsx';
import styles from '../newsletter.module.css';
import { SegmentSummary } from '../segments/segment-summary.tsx';

interface VersionsProps {
  id: string;
  /** Absent while the writer has a conflict to settle first. */
  onUse?: (version: NewsletterVersion) => void;
  onClose: () => void;
}

export function VersionsDialog({ id, onUse, onClose }: VersionsProps): ReactNode {
  const [page, setPage] = useState(1);
  const [chosen, choose] = useState<number>();
  const params = { newsletter_id: id, page, page_size: PAGE_SIZE };
  const query = useApi('GET newsletter/{newsletter_id}/versions', { params }, { fresh: true, keepPreviousData: true });
  const shown = query.data?.items.find(({ version }) => version === chosen) ?? query.data?.items[0];

  return (
    <Dialog title={t('History')} shape="wide" onClose={onClose}>
      <Loaded query={query}>
        {({ items, total_count }) => (
          <>
            <VersionList versions={items} current={shown?.version} onChoose={choose} />
            <Pagination page={page} total={total_count} onChange={setPage} />
          </>
        )}
      </Loaded>
      {shown && (
        <Facts
          facts={{
            [t('To')]: <SegmentSummary segment={shown.segment} names={shown.segment_names} />,
            [t('Subject')]: shown.subject || t('None'),
            ...(shown.introduction && {
              [t('Introduction')]: <span className={styles.lines}>{shown.introduction}</span>,
            }),
            [t('Letter')]: shown.content ? <Prose html={shown.content} /> : t('None'),
            [t('Items')]: (
              <span className={styles.lines}>{shown.items.map(({ title }) => title).join('\n') || t('None')}</span>
            ),
            [t('Articles')]: shown.full_text ? t('In full') : t('As teasers'),
          }}
        />
      )}
      {shown && onUse && (
        <Row end>
          <Button variant="primary" onClick={() => onUse(shown)}>
            {t('Use this version')}
          </Button>
        </Row>
      )}
    </Dialog>
  );
}
