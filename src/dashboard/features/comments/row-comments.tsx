import { MessageSquare } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ItemSummary } from '../../../api/contract/item.ts';
import { t } from '../../data/language.ts';
import { useApi } from '../../data/use-api.ts';
import row from '../../shared/items/item-row.module.css';

/** A row's line about its comments. The rows of a list share one call. */
export function RowComments({ item, items }: { item: ItemSummary; items: ItemSummary[] }): ReactNode {
  const { data } = useApi('GET threads/counts', { params: { item_ids: items.map(({ id }) => id) } });
  const { open = 0, unread = 0 } = data?.items.find(({ item_id }) => item_id === item.id) ?? {};
  if (open + unread === 0) return null;
  return (
    <p className={row.note}>
      <MessageSquare />
      {unread > 0 ? (
        <strong>{t('{unread, plural, one {# new comment} other {# new comments}}', { unread })}</strong>
      ) : (
        t('{open, plural, one {# open thread} other {# open threads}}', { open })
      )}
    </p>
  );
}
