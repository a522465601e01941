import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useAddress } from '../../data/use-address.ts';
import { useApi } from '../../data/use-api.ts';
import { STATUS_DISPLAY } from '../../shared/items/lifecycle.ts';
import { Badge } from '../../ui/display/badge.tsx';
import { DataList, DataRow } from '../../ui/display/data-list.tsx';
import { Loaded } from '../../ui/feedback/loaded.tsx';
import { countOf } from '../../ui/format.ts';
import { Pagination } from '../../ui/layout/pagination.tsx';
import styles from './imports.module.css';

const IMAGE_NOT_COPIED = /was not copied[.,]/;

export function NeedsALook({ id }: { id: string }): ReactNode {
  const { page, setPage } = useAddress();
  const query = useApi(
    'GET imports/{import_id}/notes',
    { params: { import_id: id, page } },
    { keepPreviousData: true },
  );
  return (
    <Loaded query={query}>
      {({ items, total_count }) =>
        total_count > 0 && (
          <>
            <div>
              <h2>{countOf(total_count, 'item needs', 'items need')} a look</h2>
              {items.some(({ notes }) => notes.some((note) => IMAGE_NOT_COPIED.test(note))) && (
                <p className="muted">
                  Where an image was not copied, add it in the editor. If the old site was only down for a while, undo
                  the import and repeat it before you edit anything.
                </p>
              )}
            </div>
            <DataList label="Needs a look">
              {items.map(({ item_id, title, status, notes }) => (
                <DataRow
                  key={item_id}
                  title={<Link href={`/admin/articles/edit/${item_id}`}>{title}</Link>}
                  detail={
                    <ul className={styles.notes}>
                      {notes.map((note) => (
                        <li key={note}>{note}</li>
                      ))}
                    </ul>
                  }
                >
                  <Badge tone={STATUS_DISPLAY[status].tone}>{STATUS_DISPLAY[status].label}</Badge>
                </DataRow>
              ))}
            </DataList>
            <Pagination page={page} total={total_count} onChange={setPage} settled={!query.isValidating} />
          </>
        )
      }
    </Loaded>
  );
}
