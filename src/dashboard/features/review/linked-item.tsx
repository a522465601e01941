import type { ReactNode } from 'react';
import { contentTypes } from '../../../api/content-types.ts';
import { describeError } from '../../../api/errors.ts';
import { isGone } from '../../data/gone.ts';
import { t } from '../../data/language.ts';
import { useAddress } from '../../data/use-address.ts';
import type { ItemRef } from '../../shared/items/calls.ts';
import { useItem } from '../../shared/items/use-item.ts';
import { Button } from '../../ui/buttons/button.tsx';
import { Notice } from '../../ui/feedback/notice.tsx';
import { ReadingDialog, type ReadingSlots } from './reading-dialog.tsx';

/** Opens the item that a mail or a notification names, whichever page of the list it is on. */
export function LinkedItem({ slots }: { slots: ReadingSlots }): ReactNode {
  const { params, change } = useAddress();
  const [id, type] = [params.get('item'), contentTypes.find((each) => each === params.get('type'))];
  const close = (): void => change({ item: undefined, type: undefined, thread: undefined }, { replace: true });
  return id && type && <Opened key={id} item={{ id, type }} slots={slots} onClose={close} />;
}

function Opened({ item, slots, onClose }: { item: ItemRef; slots: ReadingSlots; onClose(): void }): ReactNode {
  const { data, error } = useItem(item);
  if (data) return <ReadingDialog item={data} {...{ slots, onClose }} />;
  return (
    <Notice tone="warning" actions={<Button onClick={onClose}>{t('Dismiss')}</Button>}>
      {error && (isGone(error) ? t('What that link leads to is no longer in the queue.') : t(describeError(error)))}
    </Notice>
  );
}
