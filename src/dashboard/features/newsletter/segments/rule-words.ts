import type { SegmentNames, SegmentRule } from '../../../../api/contract/segments.ts';
import { LEAD_STATUSES, leadStatuses } from '../../../../api/lead-statuses.ts';
import { msg } from '../../../../api/messages.ts';
import { ANY_ITEM } from '../../../../api/segments.ts';
import { t } from '../../../data/language.ts';

interface Words {
  /** For the rule, and for its negation. */
  labels: [string, string];
  /** What its value is. */
  subject: string;
  any?: string;
  gone: string;
}

export const RULES: Record<SegmentRule['kind'], Words> = {
  tag: { labels: [msg('Has the tag'), msg('Does not have the tag')], subject: msg('Tag'), gone: msg('A deleted tag') },
  read: {
    labels: [msg('Read'), msg('Did not read')],
    subject: msg('Item'),
    any: msg('Anything'),
    gone: msg('An item that is gone'),
  },
  downloaded: {
    labels: [msg('Downloaded'), msg('Did not download')],
    subject: msg('Report'),
    any: msg('Any report'),
    gone: msg('A report that is gone'),
  },
  signed_up: {
    labels: [msg('Signed up for'), msg('Did not sign up for')],
    subject: msg('Event or webinar'),
    any: msg('Any event or webinar'),
    gone: msg('An event that is gone'),
  },
  lead_status: {
    labels: [msg('Lead status is'), msg('Lead status is not')],
    subject: msg('Lead status'),
    gone: msg('Unknown'),
  },
};

export const labelOf = ({ kind, negated }: Omit<SegmentRule, 'value'>): string =>
  t(RULES[kind].labels[negated ? 1 : 0]);

export function nameOf({ kind, value }: SegmentRule, names: SegmentNames): string {
  const status = kind === 'lead_status' && leadStatuses.find((each) => each === value);
  if (status) return t(LEAD_STATUSES[status]);
  const { any, gone } = RULES[kind];
  return value === ANY_ITEM ? t(any ?? gone) : (names[value] ?? t(gone));
}
