import { Bell } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../../ui/button.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { Popover } from '../../ui/popover.tsx';
import styles from './notifications.module.css';

export function NotificationBell(): ReactNode {
  return (
    <Popover
      label="Notifications"
      trigger={(props) => (
        <IconButton icon={Bell} label="Notifications" {...props}>
          <span className={styles.dot} />
        </IconButton>
      )}
    >
      {() => (
        <div className={styles.panel}>
          <EmptyState icon={Bell} title="No notifications">
            There is nothing to read here.
          </EmptyState>
        </div>
      )}
    </Popover>
  );
}
