import { Bell } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { Link } from 'wouter';
import { t } from '../../data/language.ts';
import { api } from '../../data/session.ts';
import { reload, useApi } from '../../data/use-api.ts';
import { useCompanyChooser } from '../../data/use-company-chooser.ts';
import { Button } from '../../ui/buttons/button.tsx';
import { TimeAgo } from '../../ui/display/time-ago.tsx';
import { EmptyState } from '../../ui/feedback/empty-state.tsx';
import { Loaded } from '../../ui/feedback/loaded.tsx';
import { notifyError } from '../../ui/feedback/toast.tsx';
import styles from './notifications.module.css';

const [FEW, MOST] = [20, 100];

export function NotificationList({ onFollow }: { onFollow: () => void }): ReactNode {
  const [shown, setShown] = useState(FEW);
  const query = useApi('GET notifications/', { params: { page_size: shown } }, { fresh: true, keepPreviousData: true });
  const choose = useCompanyChooser();
  const newestUnread = query.data?.items.find(({ unread }) => unread)?.created_at;

  // Marked as the panel closes, so that what is new stays highlighted while it is being read.
  useEffect(() => {
    if (!newestUnread) return;
    return () => {
      api('POST notifications/read', { body: { until: newestUnread } }).then(
        () => reload('GET notifications/'),
        notifyError,
      );
    };
  }, [newestUnread]);

  return (
    <Loaded query={query}>
      {({ items, total_count }) =>
        items.length === 0 ? (
          <EmptyState icon={Bell} title={t('No notifications')}>
            {t('News about your content and people will appear here.')}
          </EmptyState>
        ) : (
          <>
            <h2 className={styles.heading}>{t('Notifications')}</h2>
            <ul className={styles.list}>
              {items.map(({ id, text, tone, path, company_name, created_at, unread }) => (
                <li key={id} data-unread={unread} data-tone={tone}>
                  <Link
                    href={path}
                    onClick={() => {
                      choose(company_name);
                      onFollow();
                    }}
                  >
                    {unread && <span className="visually-hidden">{t('New:')} </span>}
                    {text}
                    <small>
                      {company_name && `${company_name} · `}
                      <TimeAgo instant={created_at} />
                    </small>
                  </Link>
                </li>
              ))}
            </ul>
            {shown === FEW && total_count > FEW && (
              <Button variant="ghost" onClick={() => setShown(MOST)}>
                {t('Show older')}
              </Button>
            )}
          </>
        )
      }
    </Loaded>
  );
}
