import type { ReactNode } from 'react';
import type { Decision } from '../../../api/contract/release.ts';
import { useCompany } from '../../data/company.ts';
import { t } from '../../data/language.ts';
import { useApi } from '../../data/use-api.ts';
import { DataList, DataRow } from '../../ui/display/data-list.tsx';
import { formatMoment } from '../../ui/format.ts';
import styles from './release.module.css';

function sentenceOf({ kind, name, version }: Pick<Decision, 'kind' | 'name' | 'version'>): string {
  return {
    approved: t('{name} approved version {version}', { name, version }),
    changes_requested: t('{name} asked for changes to version {version}', { name, version }),
    overridden: t('{name} overrode approval of version {version}', { name, version }),
    findings_accepted: t('{name} accepted what the checks found in version {version}', { name, version }),
  }[kind];
}

/** Who approved which version. Shows nothing for an item without any decision. */
export function Decisions({ itemId }: { itemId: string }): ReactNode {
  const { time_zone } = useCompany();
  const { data } = useApi('GET items/{item_id}/decisions', { params: { item_id: itemId } });
  if (!data?.total_count) return null;
  return (
    <DataList label={t('Approvals')}>
      {data.items.map(({ id, kind, name, version, note, created_at }) => (
        <DataRow
          key={id}
          title={sentenceOf({ kind, name, version })}
          // The note of a request for changes is among the comments.
          detail={note && kind !== 'changes_requested' && <span className={styles.typed}>{note}</span>}
        >
          <span className="muted">{formatMoment(created_at, time_zone)}</span>
        </DataRow>
      ))}
    </DataList>
  );
}
