import type { Sequence } from '../../../../api/contract/sequences.ts';
import { msg } from '../../../../api/messages.ts';
import { t } from '../../../data/language.ts';
import type { Tone } from '../../../ui/display/badge.tsx';

interface TriggerWords {
  label: string;
  hint: string;
  /** Under a letter's day. */
  days: string;
  /** The choice of one item, or of any. */
  item?: { label: string; any: string; trait: 'file' | 'scheduled' };
}

export const TRIGGERS: Record<Sequence['trigger'], TriggerWords> = {
  subscribed: {
    label: msg('Someone subscribes'),
    hint: msg('Once they confirm it themselves. People whom you add or import do not start it.'),
    days: msg('Days after they subscribe'),
  },
  downloaded: {
    label: msg('Someone downloads a report'),
    hint: msg('Only for subscribers, and once they have confirmed their address.'),
    days: msg('Days after the download'),
    item: { label: msg('Report'), any: msg('Any report'), trait: 'file' },
  },
  attended: {
    label: msg('An event or webinar ends'),
    hint: msg(
      'For subscribers who signed up and have confirmed their address. If the event moves, the letters move with it.',
    ),
    days: msg('Days after the event ends'),
    item: { label: msg('Event or webinar'), any: msg('Any event or webinar'), trait: 'scheduled' },
  },
};

export const STATUSES: Record<Sequence['status'], { label: string; tone: Tone }> = {
  draft: { label: msg('Off'), tone: 'neutral' },
  on: { label: msg('On'), tone: 'success' },
  paused: { label: msg('Paused'), tone: 'warning' },
};

export function startOf({ trigger, item }: Pick<Sequence, 'trigger' | 'item'>): string {
  if (trigger === 'subscribed') return t('Starts when someone subscribes');
  const title = item?.title ?? '';
  if (item && !title) return t('Its item is gone, so it starts for nobody new');
  if (trigger === 'downloaded') {
    return item
      ? t('Starts when someone downloads “{title}”', { title })
      : t('Starts when someone downloads any report');
  }
  return item ? t('Starts when “{title}” ends', { title }) : t('Starts when any event or webinar ends');
}

export function dayOf(days: number): string {
  if (days === 0) return t('At once');
  return t('After {days, plural, one {# day} other {# days}}', { days });
}
