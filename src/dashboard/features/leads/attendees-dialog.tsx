import { Users } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { t } from '../../data/language.ts';
import { api } from '../../data/session.ts';
import { useApi } from '../../data/use-api.ts';
import { DownloadButton } from '../../ui/buttons/download-button.tsx';
import { Badge } from '../../ui/display/badge.tsx';
import { DataList, DataRow } from '../../ui/display/data-list.tsx';
import { TimeAgo } from '../../ui/display/time-ago.tsx';
import { EmptyState } from '../../ui/feedback/empty-state.tsx';
import { Loaded } from '../../ui/feedback/loaded.tsx';
import { Stack } from '../../ui/layout/layout.tsx';
import { Pagination } from '../../ui/layout/pagination.tsx';
import { Dialog } from '../../ui/overlays/dialog.tsx';
import { Answers } from './answers.tsx';
import styles from './leads.module.css';

export function describeSeats({ going, capacity }: { going: number; capacity: number | null }): string {
  return capacity === null
    ? t('{going, number} going', { going })
    : t('{going, number} of {capacity, number} places taken', { going, capacity });
}

interface AttendeesDialogProps {
  /** An event or a webinar. */
  item: { id: string; title: string };
  onClose: () => void;
}

export function AttendeesDialog({ item, onClose }: AttendeesDialogProps): ReactNode {
  const [page, setPage] = useState(1);
  const params = { item_id: item.id };
  const query = useApi('GET attendees/{item_id}', { params: { ...params, page } }, { keepPreviousData: true });
  return (
    <Dialog title={t('Attendees of “{title}”', { title: item.title })} shape="wide" onClose={onClose}>
      <Loaded query={query}>
        {({ items, total_count, ...seats }) =>
          total_count === 0 ? (
            <EmptyState icon={Users} title={t('Nobody has signed up yet')}>
              {t('Visitors sign up on the stream. A newsletter or a social post can lead them there.')}
            </EmptyState>
          ) : (
            <Stack>
              <div className={styles.summary}>
                <p>{describeSeats(seats)}</p>
                <DownloadButton getLink={() => api('GET attendees/{item_id}/export', { params })}>
                  {t('Export')}
                </DownloadButton>
              </div>
              <DataList label={t('Attendees')}>
                {items.map(({ lead_id, name, email, status, signed_up_at, answers }) => (
                  <DataRow
                    key={lead_id}
                    title={name || email}
                    detail={
                      <>
                        {name && email}
                        <Answers answers={answers} />
                      </>
                    }
                  >
                    {status === 'cancelled' && <Badge tone="warning">{t('Cancelled')}</Badge>}
                    <span className={styles.day}>
                      <TimeAgo instant={signed_up_at} />
                    </span>
                  </DataRow>
                ))}
              </DataList>
              <Pagination page={page} total={total_count} settled={!query.isLoading} onChange={setPage} />
            </Stack>
          )
        }
      </Loaded>
    </Dialog>
  );
}
