import { type ReactNode, use } from 'react';
import { Link, useLocation } from 'wouter';
import { CompanyContext } from '../data/company.ts';
import { t } from '../data/language.ts';
import { useUser } from '../data/session.ts';
import { useAddress } from '../data/use-address.ts';
import { useApi } from '../data/use-api.ts';
import { preferredRange } from '../features/content-list/filters/filters.ts';
import { CompanySwitcher } from './company-switcher.tsx';
import { linkAt, navigationOf } from './navigation.ts';
import styles from './sidebar.module.css';
import { SidebarGroup } from './sidebar-group.tsx';

export function Sidebar({ onNavigate }: { onNavigate?: () => void }): ReactNode {
  const user = useUser();
  const { role } = user;
  const { current } = use(CompanyContext);
  const [path] = useLocation();
  const active = linkAt(role, path);
  const { data: counts } = useApi(
    'GET articles/article-counts',
    role === 'admin' && current ? { params: { company_name: current.company_name } } : null,
  );
  // The chosen date range carries over to other lists, and a named one is remembered between visits.
  const date = useAddress().params.get('date') ?? preferredRange();
  const listQuery = date ? `?${new URLSearchParams({ date })}` : '';

  return (
    <nav className={styles.sidebar} aria-label={t('Sections')}>
      <CompanySwitcher onNavigate={onNavigate} />
      {navigationOf(user).map(([group, links]) => (
        <SidebarGroup key={group} name={group} hasCurrent={links.some((link) => link === active)}>
          <ul aria-label={t(group)}>
            {links.map(({ label, href, icon: Icon, count }) => (
              <li key={href}>
                <Link
                  href={count ? href + listQuery : href}
                  className={styles.link}
                  aria-current={href === active?.href ? 'page' : undefined}
                  onClick={onNavigate}
                >
                  <Icon />
                  {t(label)} {count && <span className={styles.count}>{counts?.[count]}</span>}
                </Link>
              </li>
            ))}
          </ul>
        </SidebarGroup>
      ))}
    </nav>
  );
}
