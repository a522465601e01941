import { ArrowUp, Check, Plus, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { CONTENT_TYPES } from '../../../../api/content-types.ts';
import type { Newsletter } from '../../../../api/contract/newsletter.ts';
import { useCompany } from '../../../data/company.ts';
import { t } from '../../../data/language.ts';
import { useApi } from '../../../data/use-api.ts';
import { IconButton } from '../../../ui/buttons/button.tsx';
import { DataList, DataRow } from '../../../ui/display/data-list.tsx';
import { Loaded } from '../../../ui/feedback/loaded.tsx';
import { formatDay } from '../../../ui/format.ts';
import { Pagination } from '../../../ui/layout/pagination.tsx';

type Picked = Newsletter['items'][number];

/** What is in the newsletter, in its order, above what else the stream has. */
export function ItemPicker({ value, onChange }: { value: Picked[]; onChange: (picked: Picked[]) => void }): ReactNode {
  const { company_name, time_zone } = useCompany();
  const [page, setPage] = useState(1);
  const query = useApi(
    'GET articles/client/streamed-articles',
    { params: { company_name, page } },
    { keepPreviousData: true },
  );
  const remove = (id: string): void => onChange(value.filter((picked) => picked.id !== id));

  return (
    <>
      <h2>{t('In this newsletter')}</h2>
      {value.length === 0 ? (
        <p className="muted">{t('No items. Any that you add from the stream follow the letter.')}</p>
      ) : (
        <DataList label={t('In this newsletter')}>
          {value.map((picked, index) => (
            <DataRow
              key={picked.id}
              title={picked.title}
              detail={!picked.is_live && t('No longer on the stream, so it is left out.')}
            >
              <IconButton
                icon={ArrowUp}
                label={t('Move up {name}', { name: picked.title })}
                busy={index === 0}
                onClick={() => onChange(value.toSpliced(index, 1).toSpliced(index - 1, 0, picked))}
              />
              <IconButton
                icon={X}
                label={t('Remove {name}', { name: picked.title })}
                onClick={() => remove(picked.id)}
              />
            </DataRow>
          ))}
        </DataList>
      )}
      <h2>{t('On the stream')}</h2>
      <Loaded query={query}>
        {({ items, total_count }) =>
          total_count === 0 ? (
            <p className="muted">{t('Nothing is published yet.')}</p>
          ) : (
            <>
              <DataList label={t('On the stream')}>
                {items.map(({ id, title, type, published_on }) => {
                  const isPicked = value.some((picked) => picked.id === id);
                  return (
                    <DataRow
                      key={id}
                      title={title}
                      detail={`${t(CONTENT_TYPES[type].singular)} · ${formatDay(published_on ?? '', time_zone)}`}
                    >
                      <IconButton
                        variant="secondary"
                        icon={isPicked ? Check : Plus}
                        label={t('Include {name}', { name: title })}
                        aria-pressed={isPicked}
                        onClick={() => (isPicked ? remove(id) : onChange([...value, { id, title, is_live: true }]))}
                      />
                    </DataRow>
                  );
                })}
              </DataList>
              <Pagination page={page} total={total_count} onChange={setPage} />
            </>
          )
        }
      </Loaded>
    </>
  );
}
