import type { SegmentNames, SegmentRule } from '../../../../api/contract/segments.ts';
import { LEAD_STATUSES, leadStatuses } from '../../../../api/lead-statuses.ts';
import { ANY_ITEM } from '../../../../api/segments.ts';

interface Words {
  /** For the rule, and for its negation. */
  labels: [string, string];
  /** What its value is. */
  subject: string;
  any?: string;
  gone: string;
}

export const RULES: Record<SegmentRule['kind'], Words> = {
  tag: { labels: ['Has the tag', 'Does not have the tag'], subject: 'Tag', gone: 'A deleted tag' },
  read: { labels: ['Read', 'Did not read'], subject: 'Item', any: 'Anything', gone: 'An item that is gone' },
  downloaded: {
    labels: ['Downloaded', 'Did not download'],
    subject: 'Report',
    any: 'Any report',
    gone: 'A report that is gone',
  },
  signed_up: {
    labels: ['Signed up for', 'Did not sign up for'],
    subject: 'Event or webinar',
    any: 'Any event or webinar',
    gone: 'An event that is gone',
  },
  lead_status: { labels: ['Lead status is', 'Lead status is not'], subject: 'Lead status', gone: 'Unknown' },
};

export const labelOf = ({ kind, negated }: Omit<SegmentRule, 'value'>): string => RULES[kind].labels[negated ? 1 : 0];

export function nameOf({ kind, value }: SegmentRule, names: SegmentNames): string {
  const status = kind === 'lead_status' && leadStatuses.find((each) => each === value);
  if (status) return LEAD_STATUSES[status];
  return (value === ANY_ITEM ? RULES[kind].any : names[value]) ?? RULES[kind].gone;
}
