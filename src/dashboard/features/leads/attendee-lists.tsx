import { CalendarDays } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { CONTENT_TYPES } from '../../../api/content-types.ts';
import { useCompany } from '../../data/company.ts';
import { t } from '../../data/language.ts';
import { useAddress } from '../../data/use-address.ts';
import { useApi } from '../../data/use-api.ts';
import { Badge } from '../../ui/display/badge.tsx';
import { DataList, DataRow } from '../../ui/display/data-list.tsx';
import { EmptyState } from '../../ui/feedback/empty-state.tsx';
import { Loaded } from '../../ui/feedback/loaded.tsx';
import { formatMoment } from '../../ui/format.ts';
import { Pagination } from '../../ui/layout/pagination.tsx';
import { AttendeesDialog, describeSeats } from './attendees-dialog.tsx';

/** Events and webinars, each of which opens its attendees. */
export function AttendeeLists(): ReactNode {
  const { page, setPage } = useAddress();
  const params = { company_name: useCompany().company_name, page };
  const query = useApi('GET attendees/', { params }, { keepPreviousData: true });
  const [open, setOpen] = useState<{ id: string; title: string }>();
  return (
    <Loaded query={query}>
      {({ items, total_count }) =>
        total_count === 0 ? (
          <EmptyState icon={CalendarDays} title={t('No events or webinars yet')}>
            {t('Each one gets its attendee list here once it is on the stream.')}
          </EmptyState>
        ) : (
          <>
            <DataList label={t('Events and webinars')}>
              {items.map((item) => (
                <DataRow
                  key={item.id}
                  title={
                    <button type="button" onClick={() => setOpen(item)}>
                      {item.title}
                    </button>
                  }
                  detail={`${t(CONTENT_TYPES[item.type].singular)} · ${item.starts_at ? formatMoment(item.starts_at, item.time_zone) : t('No date')}`}
                >
                  <Badge tone={item.going > 0 ? 'accent' : 'neutral'}>{describeSeats(item)}</Badge>
                </DataRow>
              ))}
            </DataList>
            <Pagination page={page} total={total_count} settled={!query.isLoading} onChange={setPage} />
            {open && <AttendeesDialog item={open} onClose={() => setOpen(undefined)} />}
          </>
        )
      }
    </Loaded>
  );
}
