import { Plus } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { Link } from 'wouter';
import { CONTENT_TYPES } from '../../../api/content-types.ts';
import { useCompany } from '../../data/company.ts';
import { useApi } from '../../data/use-api.ts';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { countOf } from '../../ui/format.ts';
import { Page } from '../../ui/layout.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Notice } from '../../ui/notice.tsx';
import { PAGE_SIZE, Pagination } from '../../ui/pagination.tsx';
import { ItemList, ItemRow } from '../items/item-row.tsx';
import { editorPath } from '../items/paths.ts';
import { EmptyList } from './empty-list.tsx';
import { FilterBar } from './filter-bar.tsx';
import { useFilters } from './filters.ts';
import styles from './list.module.css';
import { RowActions } from './row-actions.tsx';
import type { ListSection } from './sections.ts';

export function ListScreen({ section }: { section: ListSection }): ReactNode {
  const { company_name, time_zone } = useCompany();
  const { filters, change, page, setPage } = useFilters(section);
  const results = useRef<HTMLDivElement>(null);
  const params = {
    ...section.query,
    company_name,
    keyword: filters.keyword.trim() || undefined,
    date_created: filters.date,
    page,
    page_size: PAGE_SIZE,
  };
  const query = useApi('GET articles/', { params }, { keepPreviousData: true });

  // A row takes the focus with it when it leaves, which would send the keyboard back to the top of the page.
  const wasUsed = useRef(false);
  useEffect(() => {
    if (query.data && wasUsed.current && document.activeElement === document.body)
      results.current?.focus({ preventScroll: true });
  }, [query.data]);

  const { creates } = section;
  return (
    <Page
      title={section.title}
      description={section.description}
      actions={
        creates && (
          <ButtonLink variant="primary" icon={Plus} href={editorPath(creates)}>
            New {CONTENT_TYPES[creates].singular.toLowerCase()}
          </ButtonLink>
        )
      }
    >
      <FilterBar filters={filters} change={change} />
      <div
        ref={results}
        tabIndex={-1}
        className={styles.results}
        aria-busy={query.isLoading}
        onFocusCapture={() => {
          wasUsed.current = true;
        }}
      >
        <Loaded query={query}>
          {({ items, total_count, hidden_by_date }) => (
            <>
              {total_count > 0 && hidden_by_date > 0 && (
                <Notice tone="accent" actions={<Button onClick={() => change({ date: 'all' })}>Show all dates</Button>}>
                  The date filter hides {countOf(hidden_by_date, 'more item')}.
                </Notice>
              )}
              <ItemList
                items={items}
                empty={<EmptyList {...{ section, filters, change }} hiddenByDate={hidden_by_date} />}
              >
                {(item) => (
                  <ItemRow
                    key={item.id}
                    item={item}
                    timeZone={time_zone}
                    opener={<Link href={editorPath(item.type, item.id)}>{item.title}</Link>}
                    actions={<RowActions item={item} />}
                  />
                )}
              </ItemList>
              <Pagination page={page} total={total_count} onChange={setPage} settled={!query.isValidating} />
            </>
          )}
        </Loaded>
      </div>
    </Page>
  );
}
