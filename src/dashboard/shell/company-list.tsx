import { Check, Plus } from 'lucide-react';
import { type ReactNode, use, useState } from 'react';
import { useLocation } from 'wouter';
import type { Role } from '../../api/contract/authentication.ts';
import type { CompanySummary } from '../../api/contract/settings.ts';
import { CompanyContext, chooseCompany } from '../data/company.ts';
import { t } from '../data/language.ts';
import { usePowers } from '../data/powers.ts';
import { useUser } from '../data/session.ts';
import { AREAS } from '../screens/routes.tsx';
import { Avatar } from '../ui/display/avatar.tsx';
import { Badge } from '../ui/display/badge.tsx';
import { SearchInput } from '../ui/fields/search-input.tsx';
import { matchesWords } from '../ui/format.ts';
import { PopoverButton } from '../ui/overlays/menu.tsx';
import styles from './company-switcher.module.css';
import { linkAt } from './navigation.ts';

/** Sections and their tabs exist for every company; anything else, such as an open item, belongs to the previous company. */
function addressAfterSwitch(role: Role, path: string): string {
  if (/^\/admin\/(settings|plugin|intake|clients)\//.test(path)) return path;
  const section = linkAt(role, path);
  if (!section) return AREAS[role].home;
  const query = new URLSearchParams(window.location.search);
  for (const name of ['page', 'services']) query.delete(name);
  return query.size ? `${section.href}?${query}` : section.href;
}

export function CompanyList({ onDone }: { onDone: () => void }): ReactNode {
  const { role } = useUser();
  const { mayManage } = usePowers();
  const { companies, current } = use(CompanyContext);
  const [path, navigate] = useLocation();
  const [typed, setTyped] = useState('');
  const matches = companies.filter((company) =>
    matchesWords([company.company_name, ...company.industries].join(' '), typed),
  );

  function choose(company: CompanySummary): void {
    if (company !== current) navigate(addressAfterSwitch(role, path));
    chooseCompany(company);
    onDone();
  }

  return (
    <div className={styles.panel}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          if (matches[0]) choose(matches[0]);
        }}
      >
        <SearchInput
          autoFocus
          label={t('Find a company')}
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
      </form>
      <div className={styles.list}>
        {matches.map((company) => (
          <PopoverButton key={company.company_id} aria-current={company === current} onClick={() => choose(company)}>
            <Avatar name={company.company_name} square />
            <span className={styles.name}>
              <span className="truncate">{company.company_name}</span>
              <small className="muted truncate">{company.industries.join(', ')}</small>
            </span>
            {company.is_sample && <Badge>{t('Sample')}</Badge>}
            {company === current && <Check />}
          </PopoverButton>
        ))}
        {matches.length === 0 && (
          <p className="muted" role="status">
            {t('No company matches.')}
          </p>
        )}
      </div>
      {mayManage && (
        <PopoverButton
          onClick={() => {
            navigate('/admin/intake');
            onDone();
          }}
        >
          <Plus />
          {t('Onboard a company')}
        </PopoverButton>
      )}
    </div>
  );
}
