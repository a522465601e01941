import type { ReactNode } from 'react';
import type { Segment, SegmentNames } from '../../../../api/contract/segments.ts';
import { msg } from '../../../../api/messages.ts';
import { t } from '../../../data/language.ts';
import { labelOf, nameOf } from './rule-words.ts';
import styles from './segments.module.css';

const MATCHING = { all: msg('Subscribers who match all of these:'), any: msg('Subscribers who match any of these:') };

export function SegmentSummary({ segment, names }: { segment: Segment | null; names: SegmentNames }): ReactNode {
  if (!segment) return t('All subscribers');
  const rules = new Map(segment.rules.map((rule) => [`${labelOf(rule)} ${rule.value}`, rule]));
  return (
    <div className={styles.summary}>
      {rules.size > 1 ? t(MATCHING[segment.match]) : t('Subscribers who match this:')}
      <ul>
        {[...rules].map(([key, rule]) => (
          <li key={key}>
            {labelOf(rule)}: <strong>{nameOf(rule, names)}</strong>
          </li>
        ))}
      </ul>
    </div>
  );
}
