import { Tag, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Subscriber } from '../../../../api/contract/subscribers.ts';
import { MAX_TAGGED_AT_ONCE } from '../../../../api/tags.ts';
import { t } from '../../../data/language.ts';
import { TagDialog } from '../../../shared/tags/tag-dialog.tsx';
import { Button, IconButton } from '../../../ui/buttons/button.tsx';
import { DataList } from '../../../ui/display/data-list.tsx';
import { warn } from '../../../ui/feedback/toast.tsx';
import { Checkbox } from '../../../ui/fields/toggle.tsx';
import { SubscriberRow } from './subscriber-row.tsx';
import styles from './subscribers.module.css';

/** One page of subscribers. A selection lasts across pages and searches. */
export function SubscriberList({ items }: { items: Subscriber[] }): ReactNode {
  const [selected, setSelected] = useState<Subscriber[]>([]);
  const [toTag, setToTag] = useState<Subscriber[]>();
  const isSelected = ({ id }: Subscriber): boolean => selected.some((each) => each.id === id);

  function select(people: Subscriber[], isChosen: boolean): void {
    const others = selected.filter(({ id }) => !people.some((person) => person.id === id));
    if (isChosen && others.length + people.length > MAX_TAGGED_AT_ONCE) {
      warn(
        t('You can select {most} people at once. To tag more, export them and import the file with a tag.', {
          most: MAX_TAGGED_AT_ONCE,
        }),
      );
    } else setSelected(isChosen ? [...others, ...people] : others);
  }

  // As this page has them now, since their tags may have changed since they were selected.
  const current = (person: Subscriber): Subscriber => items.find(({ id }) => id === person.id) ?? person;
  return (
    <>
      <div className={styles.selection} hidden={items.length + selected.length === 0}>
        <Checkbox
          label={t('Select this page')}
          checked={items.length > 0 && items.every(isSelected)}
          onChange={({ target }) => select(items, target.checked)}
        />
        {selected.length > 0 && (
          <>
            <Button icon={Tag} onClick={() => setToTag(selected.map(current))}>
              {t('Tag {count, number} selected', { count: selected.length })}
            </Button>
            <IconButton icon={X} label={t('Clear the selection')} onClick={() => setSelected([])} />
          </>
        )}
      </div>
      {items.length > 0 && (
        <DataList label={t('Subscribers')}>
          {items.map((subscriber) => (
            <SubscriberRow
              key={subscriber.id}
              subscriber={subscriber}
              isSelected={isSelected(subscriber)}
              onSelect={(isChosen) => select([subscriber], isChosen)}
              onTag={() => setToTag([subscriber])}
            />
          ))}
        </DataList>
      )}
      {toTag && <TagDialog people={toTag} onSaved={() => select(toTag, false)} onClose={() => setToTag(undefined)} />}
    </>
  );
}
