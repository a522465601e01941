import { type ReactNode, useState } from 'react';
import { contentTypes } from '../../../api/content-types.ts';
import type { ItemSummary } from '../../../api/contract/item.ts';
import { describeError } from '../../../api/errors.ts';
import { closeDialog } from '../../data/dialog-address.ts';
import { isGone } from '../../data/gone.ts';
import { t } from '../../data/language.ts';
import { useAddress } from '../../data/use-address.ts';
import type { ItemRef } from '../../shared/items/calls.ts';
import { useItem } from '../../shared/items/use-item.ts';
import { Button } from '../../ui/buttons/button.tsx';
import { Notice } from '../../ui/feedback/notice.tsx';
import { ReadingDialog, type ReadingSlots } from './reading-dialog.tsx';

/** Opens the item that the address names, whichever page of the list it is on. */
export function LinkedItem({ listed, slots }: { listed: ItemSummary[]; slots: ReadingSlots }): ReactNode {
  const { params } = useAddress();
  const [id, type] = [params.get('item'), contentTypes.find((each) => each === params.get('type'))];
  return id && type && <Opened key={id} item={{ id, type }} {...{ listed, slots }} />;
}

const closerOf =
  ({ id }: ItemRef) =>
  (): void =>
    closeDialog('item', id, ['type', 'thread']);

function Opened({ item, listed, slots }: { item: ItemRef; listed: ItemSummary[]; slots: ReadingSlots }): ReactNode {
  // It stays open if it leaves the list.
  const [known] = useState(listed.find(({ id }) => id === item.id));
  return known ? (
    <ReadingDialog item={known} slots={slots} onClose={closerOf(item)} />
  ) : (
    <Unlisted {...{ item, slots }} />
  );
}

function Unlisted({ item, slots }: { item: ItemRef; slots: ReadingSlots }): ReactNode {
  const { data, error } = useItem(item);
  const onClose = closerOf(item);
  if (data) return <ReadingDialog item={data} {...{ slots, onClose }} />;
  return (
    <Notice tone="warning" actions={<Button onClick={onClose}>{t('Dismiss')}</Button>}>
      {error && (isGone(error) ? t('What that link leads to is no longer in the queue.') : t(describeError(error)))}
    </Notice>
  );
}
