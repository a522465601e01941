import { type ReactNode, useState } from 'react';
import type { ItemSummary } from '../../../api/contract/item.ts';
import { useCompany } from '../../data/company.ts';
import { ItemPreview } from '../items/item-preview.tsx';
import { ItemList, ItemRow } from '../items/item-row.tsx';

/** Rows that open for reading. */
export function PreviewList({ items, empty }: { items: ItemSummary[]; empty: ReactNode }): ReactNode {
  const { time_zone } = useCompany();
  const [open, setOpen] = useState<ItemSummary>();
  return (
    <>
      <ItemList items={items} empty={empty}>
        {(item) => (
          <ItemRow
            key={item.id}
            item={item}
            timeZone={time_zone}
            opener={
              <button type="button" onClick={() => setOpen(item)}>
                {item.title}
              </button>
            }
          />
        )}
      </ItemList>
      {open && <ItemPreview item={open} onClose={() => setOpen(undefined)} />}
    </>
  );
}
