import { ChevronsUpDown } from 'lucide-react';
import { type ReactNode, use } from 'react';
import { CompanyContext } from '../data/company.ts';
import { t } from '../data/language.ts';
import { Avatar } from '../ui/display/avatar.tsx';
import { atLeisure } from '../ui/on-demand.tsx';
import { Popover } from '../ui/overlays/popover.tsx';
import styles from './company-switcher.module.css';

const CompanyList = atLeisure(async () => (await import('./company-list.tsx')).CompanyList);

export function CompanySwitcher({ onNavigate }: { onNavigate?: () => void }): ReactNode {
  const { current } = use(CompanyContext);
  if (!current) return null;
  return (
    <Popover
      label={t('Companies')}
      align="start"
      trigger={(props) => (
        <button type="button" className={styles.trigger} {...props}>
          <span className="visually-hidden">{t('Switch company:')} </span>
          <Avatar name={current.company_name} square />
          <span className={styles.name}>
            <span className="truncate">{current.company_name}</span>
            {current.is_sample && <small className="muted">{t('Sample company')}</small>}
          </span>
          <ChevronsUpDown />
        </button>
      )}
    >
      {(close) => (
        <CompanyList
          onDone={() => {
            close();
            onNavigate?.();
          }}
        />
      )}
    </Popover>
  );
}
