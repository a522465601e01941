import type { ReactNode } from 'react';
import { useCompany } from '../../data/company.ts';
import { t } from '../../data/language.ts';
import { formatMoment } from '../../ui/format.ts';
import styles from './version-list.module.css';

interface VersionListProps {
  versions: { version: number; author: string | null; created_at: string }[];
  current?: number;
  /** Shown for a version that no person made. */
  defaultAuthor?: string;
  onChoose: (version: number) => void;
}

export function VersionList({ versions, current, defaultAuthor, onChoose }: VersionListProps): ReactNode {
  const { time_zone } = useCompany();
  return (
    <ul className={styles.versions} aria-label={t('Versions')}>
      {versions.map(({ version, author, created_at }) => (
        <li key={version}>
          <button type="button" aria-current={version === current} onClick={() => onChoose(version)}>
            <strong>{t('Version {version}', { version })}</strong>
            <span className="truncate">{author ?? defaultAuthor}</span>
            <span className="muted">{formatMoment(created_at, time_zone)}</span>
          </button>
        </li>
      ))}
    </ul>
  );
}
