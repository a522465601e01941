import { Tag, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Subscriber } from '../../../../api/contract/subscribers.ts';
import { MAX_TAGGED_AT_ONCE } from '../../../../api/tags.ts';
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
        `You can select ${MAX_TAGGED_AT_ONCE} people at once. To tag more, export them and import the file with a tag.`,
      );
    } else setSelected(isChosen ? [...others, ...people] : others);
  }

  // As this page has them now, since their tags may have changed since they were selected.
  const current = (person: Subscriber): Subscriber => items.find(({ id }) => id === person.id) ?? person;
  return (
    <>
      <div className={styles.selection} hidden={items.length + selected.length === 0}>
        <Checkbox
          label="Select this page"
          checked={items.length > 0 && items.every(isSelected)}
          onChange={({ target }) => select(items, target.checked)}
        />
        {selected.length > 0 && (
          <>
            <Button icon={Tag} onClick={() => setToTag(selected.map(current))}>
              Tag {selected.length} selected
            </Button>
            <IconButton icon={X} label="Clear the selection" onClick={() => setSelected([])} />
          </>
        )}
      </div>
      {items.length > 0 && (
        <DataList label="Subscribers">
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
