import { Menu } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { t } from '../data/language.ts';
import { useUser } from '../data/session.ts';
import { NotificationBell } from '../features/notifications/notification-bell.tsx';
import { HeaderSearch } from '../features/search/header-search.tsx';
import { AREAS } from '../screens/routes.tsx';
import { IconButton } from '../ui/buttons/button.tsx';
import { Wordmark } from '../ui/display/wordmark.tsx';
import { useProductName } from '../ui/theme/brand.ts';
import styles from './header.module.css';
import { JumpButton } from './jump/jump-button.tsx';
import { ProfileMenu } from './profile-menu.tsx';

export function Header({ onOpenNavigation }: { onOpenNavigation: () => void }): ReactNode {
  const { role } = useUser();
  return (
    <header className={styles.header}>
      <span className={styles.drawerButton}>
        <IconButton icon={Menu} label={t('Open navigation')} onClick={onOpenNavigation} />
      </span>
      <Link
        href={AREAS[role].home}
        className={styles.home}
        aria-label={t('{product} home', { product: useProductName() })}
      >
        <Wordmark />
      </Link>
      <div className={styles.search}>
        <HeaderSearch />
      </div>
      <JumpButton />
      <NotificationBell />
      <ProfileMenu />
    </header>
  );
}
