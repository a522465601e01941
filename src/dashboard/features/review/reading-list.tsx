import { Check, FileDiff } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { ItemSummary } from '../../../api/contract/item.ts';
import { useCompany } from '../../data/company.ts';
import { showInDialog } from '../../data/dialog-address.ts';
import { t } from '../../data/language.ts';
import { useUser } from '../../data/session.ts';
import { useApi } from '../../data/use-api.ts';
import { ItemList } from '../../shared/items/item-list.tsx';
import row from '../../shared/items/item-row.module.css';
import { ItemRow } from '../../shared/items/item-row.tsx';
import { Button } from '../../ui/buttons/button.tsx';
import { Notice } from '../../ui/feedback/notice.tsx';
import { notifyError } from '../../ui/feedback/toast.tsx';
import { approve, wantsApproval } from './approval-form.tsx';
import { ApproveSeveral } from './approve-several.tsx';
import { LinkedItem } from './linked-item.tsx';
import type { ReadingSlots } from './reading-dialog.tsx';

interface ReadingListProps {
  items: ItemSummary[];
  empty: ReactNode;
  renderNotes: (item: ItemSummary) => ReactNode;
  slots: ReadingSlots;
}

/** Rows that open for reading. */
export function ReadingList({ items, empty, renderNotes, slots }: ReadingListProps): ReactNode {
  const { time_zone } = useCompany();
  const [ticked, setTicked] = useState<ItemSummary[]>([]);
  const [problem, setProblem] = useState<string>();
  const isClient = useUser().role === 'client';
  const item_ids = items.map(({ id }) => id);
  const changed = useApi('GET items/changed', isClient && items.length > 0 ? { params: { item_ids } } : null).data;
  // One with a request for changes is approved only by itself, on purpose.
  const waiting = items.filter((item) => wantsApproval(item) && item.approval === 'needed');
  const selected = ticked.filter(({ id }) => waiting.some((item) => item.id === id));
  const offersSeveral = waiting.length > 1;

  function selectionOf(item: ItemSummary): { isSelected: boolean; toggle?(): void } {
    if (!waiting.includes(item)) return { isSelected: false };
    const others = selected.filter(({ id }) => id !== item.id);
    const isSelected = others.length < selected.length;
    return { isSelected, toggle: () => setTicked(isSelected ? others : [...others, item]) };
  }

  return (
    <>
      <LinkedItem listed={items} slots={slots} />
      <Notice tone="danger">{problem}</Notice>
      <ItemList
        items={items}
        empty={empty}
        heading={
          offersSeveral && <ApproveSeveral {...{ waiting, selected }} onSelect={setTicked} onProblem={setProblem} />
        }
      >
        {(item) => (
          <ItemRow
            key={item.id}
            item={item}
            timeZone={time_zone}
            opener={
              <button type="button" onClick={() => showInDialog({ item: item.id, type: item.type })}>
                {item.title}
              </button>
            }
            selection={offersSeveral ? selectionOf(item) : undefined}
            notes={
              <>
                {changed?.item_ids.includes(item.id) && (
                  <p className={row.note}>
                    <FileDiff />
                    <strong>{t('Changed since you read it')}</strong>
                  </p>
                )}
                {renderNotes(item)}
              </>
            }
            actions={
              wantsApproval(item) && (
                <Button icon={Check} onClick={() => approve(item).catch(notifyError)}>
                  {t('Approve')}
                </Button>
              )
            }
          />
        )}
      </ItemList>
    </>
  );
}
