import { Bell } from 'lucide-react';
import { lazy, type ReactNode, Suspense } from 'react';
import { t } from '../../data/language.ts';
import { useApi } from '../../data/use-api.ts';
import { IconButton } from '../../ui/buttons/button.tsx';
import { Spinner } from '../../ui/feedback/spinner.tsx';
import { Popover } from '../../ui/overlays/popover.tsx';
import styles from './notifications.module.css';

const NotificationList = lazy(async () => ({ default: (await import('./notification-list.tsx')).NotificationList }));

export function NotificationBell(): ReactNode {
  const { data } = useApi('GET notifications/', { params: { page_size: 1 } }, { refreshInterval: 60_000 });
  const unread = data?.unread_count ?? 0;
  return (
    <Popover
      label={t('Notifications')}
      trigger={(props) => (
        <IconButton
          icon={Bell}
          label={unread ? t('Notifications, {unread, number} unread', { unread }) : t('Notifications')}
          {...props}
        >
          <span className={styles.dot} data-unread={unread > 0} />
        </IconButton>
      )}
    >
      {(close) => (
        <div className={styles.panel}>
          <Suspense fallback={<Spinner />}>
            <NotificationList onFollow={close} />
          </Suspense>
        </div>
      )}
    </Popover>
  );
}
