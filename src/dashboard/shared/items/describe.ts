import { hasTrait } from '../../../api/content-types.ts';
import type { ItemSummary } from '../../../api/contract/item.ts';
import { t } from '../../data/language.ts';
import { countOf, formatMoment } from '../../ui/format.ts';

export function nameOf(items: ItemSummary[]): string {
  return items.length === 1 ? `“${items[0]?.title}”` : countOf(items.length, 'item');
}

/** When a scheduled item begins, or how long an offer runs, in its own zone. */
export function timesOf({ type, date_and_time, ends_at, time_zone }: ItemSummary): string | undefined {
  if (hasTrait(type, 'claimable')) {
    const until = ends_at ? t('Ends {moment}', { moment: formatMoment(ends_at, time_zone) }) : t('No end');
    return date_and_time
      ? `${t('Starts {moment}', { moment: formatMoment(date_and_time, time_zone) })} · ${until}`
      : until;
  }
  if (!hasTrait(type, 'scheduled')) return undefined;
  return date_and_time ? formatMoment(date_and_time, time_zone) : t('No date yet');
}
