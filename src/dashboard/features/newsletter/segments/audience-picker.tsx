import { Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { hasTrait } from '../../../../api/content-types.ts';
import type { Segment, SegmentRule } from '../../../../api/contract/segments.ts';
import { LEAD_STATUSES } from '../../../../api/lead-statuses.ts';
import { msg } from '../../../../api/messages.ts';
import { ANY_ITEM, MAX_SEGMENT_RULES } from '../../../../api/segments.ts';
import { t, translated } from '../../../data/language.ts';
import { useTags } from '../../../shared/tags/use-tags.ts';
import { Button, IconButton } from '../../../ui/buttons/button.tsx';
import { Notice } from '../../../ui/feedback/notice.tsx';
import { type Option, Select } from '../../../ui/fields/field.tsx';
import { Row } from '../../../ui/layout/layout.tsx';
import { labelOf, nameOf, RULES } from './rule-words.ts';
import styles from './segments.module.css';
import { useAudience, useNamedItems } from './use-audience.ts';

type Kind = SegmentRule['kind'];

const kinds = Object.keys(RULES) as Kind[];
const CONDITIONS = kinds.flatMap((kind) => [false, true].map((negated) => ({ kind, negated })));
const WHO = [
  { value: 'everyone', label: msg('All subscribers') },
  { value: 'segment', label: msg('A segment') },
];
const MATCH = [
  { value: 'all', label: msg('Match all rules') },
  { value: 'any', label: msg('Match any rule') },
];

/** What each kind of rule can name. Nothing until it has loaded. */
function useChoices(): Record<Kind, Option[]> | undefined {
  const [tags, items] = [useTags().data?.items, useNamedItems()];
  if (!tags || !items) return undefined;
  const itemsFor = (kind: Kind, trait?: 'file' | 'scheduled'): Option[] => [
    { value: ANY_ITEM, label: t(RULES[kind].any ?? '') },
    ...items
      .filter(({ type }) => !trait || hasTrait(type, trait))
      .map(({ id, title }) => ({ value: id, label: title })),
  ];
  return {
    tag: tags.map(({ id, name }) => ({ value: id, label: name })),
    read: itemsFor('read'),
    downloaded: itemsFor('downloaded', 'file'),
    signed_up: itemsFor('signed_up', 'scheduled'),
    lead_status: translated(Object.entries(LEAD_STATUSES).map(([value, label]) => ({ value, label }))),
  };
}

interface PickerProps {
  value: Segment | null;
  onChange: (segment: Segment | null) => void;
}

/** Whom a newsletter goes to, and how many they are. */
export function AudiencePicker({ value: segment, onChange }: PickerProps): ReactNode {
  const choices = useChoices();
  const audience = useAudience(segment);
  const rules = segment?.rules ?? [];
  const firstOf = (kind: Kind): string => choices?.[kind][0]?.value ?? ANY_ITEM;
  const setRules = (changed: SegmentRule[]): void =>
    onChange(changed.length > 0 ? { match: segment?.match ?? 'all', rules: changed } : null);

  function addRule(): void {
    const kind = choices?.tag.length ? 'tag' : 'read';
    setRules([...rules, { kind, value: firstOf(kind), negated: false }]);
  }

  function ruleAt(rule: SegmentRule, index: number): ReactNode {
    const change = (changes: Partial<SegmentRule>): void => setRules(rules.with(index, { ...rule, ...changes }));
    const conditions = CONDITIONS.filter(({ kind }) => kind === rule.kind || choices?.[kind].length);
    const offered = choices?.[rule.kind] ?? [];
    const own = { value: rule.value, label: audience ? nameOf(rule, audience.names) : '…' };
    return (
      <fieldset key={index} className={styles.rule} aria-label={t('Rule {number}', { number: index + 1 })}>
        <Select
          label={t('Condition')}
          hideLabel
          options={conditions.map((condition) => ({ value: labelOf(condition), label: labelOf(condition) }))}
          value={labelOf(rule)}
          onChange={({ target }) => {
            const { kind, negated } = conditions[target.selectedIndex] ?? rule;
            change({ kind, negated, value: kind === rule.kind ? rule.value : firstOf(kind) });
          }}
        />
        <Select
          label={t(RULES[rule.kind].subject)}
          hideLabel
          options={offered.some(({ value }) => value === rule.value) ? offered : [own, ...offered]}
          value={rule.value}
          onChange={({ target }) => change({ value: target.value })}
        />
        <IconButton
          icon={X}
          label={t('Remove rule {number}', { number: index + 1 })}
          onClick={() => setRules(rules.toSpliced(index, 1))}
        />
      </fieldset>
    );
  }

  return (
    <div className={styles.picker}>
      <Select
        label={t('Send to')}
        options={translated(WHO)}
        value={segment ? 'segment' : 'everyone'}
        disabled={!choices}
        onChange={({ target }) => (target.value === 'segment' ? addRule() : onChange(null))}
      />
      {rules.map(ruleAt)}
      {segment && (
        <Row>
          {rules.length < MAX_SEGMENT_RULES && (
            <Button icon={Plus} onClick={addRule}>
              {t('Add a rule')}
            </Button>
          )}
          {rules.length > 1 && (
            <Select
              label={t('Rules to match')}
              hideLabel
              options={translated(MATCH)}
              value={segment.match}
              onChange={({ target }) => onChange({ rules, match: target.value === 'any' ? 'any' : 'all' })}
            />
          )}
        </Row>
      )}
      <p className={`muted ${styles.count}`} aria-live="polite">
        {audience && countInWords(audience.count, segment ? audience.subscriber_count : undefined)}
      </p>
      {segment && <Notice tone="warning">{audience?.problem}</Notice>}
    </div>
  );
}

function countInWords(count: number, total?: number): string {
  if (total === undefined) return t('{count, plural, one {# subscriber} other {# subscribers}}', { count });
  return t('{count, number} of {total, plural, one {# subscriber} other {# subscribers}}', { count, total });
}
