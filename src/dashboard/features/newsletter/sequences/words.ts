import type { Sequence } from '../../../../api/contract/sequences.ts';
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
    label: 'Someone subscribes',
    hint: 'Once they confirm it themselves. People whom you add or import do not start it.',
    days: 'Days after they subscribe',
  },
  downloaded: {
    label: 'Someone downloads a report',
    hint: 'Only for subscribers, and once they have confirmed their address.',
    days: 'Days after the download',
    item: { label: 'Report', any: 'Any report', trait: 'file' },
  },
  attended: {
    label: 'An event or webinar ends',
    hint: 'For subscribers who signed up and have confirmed their address. If the event moves, the letters move with it.',
    days: 'Days after the event ends',
    item: { label: 'Event or webinar', any: 'Any event or webinar', trait: 'scheduled' },
  },
};

export const STATUSES: Record<Sequence['status'], { label: string; tone: Tone }> = {
  draft: { label: 'Off', tone: 'neutral' },
  on: { label: 'On', tone: 'success' },
  paused: { label: 'Paused', tone: 'warning' },
};

export function startOf({ trigger, item }: Pick<Sequence, 'trigger' | 'item'>): string {
  if (trigger === 'subscribed') return 'Starts when someone subscribes';
  if (item && !item.title) return 'Its item is gone, so it starts for nobody new';
  if (trigger === 'downloaded') {
    return item ? `Starts when someone downloads “${item.title}”` : 'Starts when someone downloads any report';
  }
  return item ? `Starts when “${item.title}” ends` : 'Starts when any event or webinar ends';
}

export function dayOf(days: number): string {
  if (days === 0) return 'At once';
  return days === 1 ? 'After 1 day' : `After ${days} days`;
}
