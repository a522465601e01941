import { ChevronDown, LifeBuoy, LogOut, Settings, UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { navigate } from 'wouter/use-browser-location';
import { t } from '../data/language.ts';
import { signOut, useUser } from '../data/session.ts';
import { Avatar } from '../ui/display/avatar.tsx';
import { notifyError } from '../ui/feedback/toast.tsx';
import { Menu } from '../ui/overlays/menu.tsx';
import styles from './header.module.css';

export function ProfileMenu(): ReactNode {
  const { name, email, role } = useUser();
  const shownName = name || email;
  return (
    <Menu
      label={t('Profile')}
      openOnHover
      trigger={(props) => (
        <button
          type="button"
          className={styles.profile}
          aria-label={t('Profile menu, {name}', { name: shownName })}
          {...props}
        >
          <Avatar name={shownName} />
          <span className="truncate">{shownName}</span>
          <ChevronDown />
        </button>
      )}
      items={[
        { label: t('My Profile'), icon: UserRound, onSelect: () => navigate(`/${role}/profile`) },
        { label: t('Account Settings'), icon: Settings, onSelect: () => navigate(`/${role}/account`) },
        { label: t('Need Help?'), icon: LifeBuoy, onSelect: () => navigate(`/${role}/help`) },
        { label: t('Sign Out'), icon: LogOut, onSelect: () => signOut().catch(notifyError) },
      ]}
    />
  );
}
