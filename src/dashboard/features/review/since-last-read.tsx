import { type ReactNode, type Ref, useEffect, useState } from 'react';
import type { Item } from '../../../api/contract/item.ts';
import { useCompany } from '../../data/company.ts';
import { t } from '../../data/language.ts';
import { api } from '../../data/session.ts';
import { reload, useApi } from '../../data/use-api.ts';
import { formatMoment } from '../../ui/format.ts';
import { onDemand } from '../../ui/on-demand.tsx';
import { wantsApproval } from './approval-form.tsx';
import styles from './review.module.css';

const Comparison = onDemand(async () => (await import('./comparison.tsx')).Comparison);

/** Shows what has changed, and then notes this version as read. Give it the version as its key. */
export function SinceLastRead({ item, summaryRef }: { item: Item; summaryRef: Ref<HTMLElement> }): ReactNode {
  const { time_zone } = useCompany();
  const { id: item_id, version } = item;
  const { data } = useApi('GET items/{item_id}/changes', { params: { item_id } }, { fresh: true });
  const [isNew, setNew] = useState(false);
  if (data?.changes?.is_new && !isNew) setNew(true);

  const isLoaded = data !== undefined;
  useEffect(() => {
    if (!isLoaded) return;
    const noted = api('POST items/{item_id}/read', { params: { item_id }, body: { version } });
    // If this fails the row keeps its mark, which harms nothing.
    noted.then(() => reload('GET items/changed')).catch(() => {});
  }, [isLoaded, item_id, version]);

  if (!data?.changes || !(isNew || wantsApproval(item))) return null;
  return (
    <details className={styles.changes} open={isNew}>
      <summary ref={summaryRef}>
        {t('What changed since you read it on {moment}', { moment: formatMoment(data.changes.read_at, time_zone) })}
      </summary>
      <Comparison {...data.changes} />
    </details>
  );
}
