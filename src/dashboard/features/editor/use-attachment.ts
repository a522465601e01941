import { useEffect, useState } from 'react';
import type { Item } from '../../../api/contract/item.ts';
import { describeError } from '../../../api/errors.ts';

/** A file of an item. Like its text, it reaches the server only when the item is saved. */
export interface Attachment {
  /** A file to upload, `null` to remove the stored one, or absent for no change. */
  pending?: File | null;
  error?: string;
  choose(file: File | null | undefined): void;
  /** Answers the item as it is afterwards, or nothing if the file was refused. */
  store(item: Item): Promise<Item | undefined>;
}

interface AttachmentOptions {
  noun: string;
  send(item: Item, file: File | null): Promise<Item>;
  /** The item being edited, and the name of an item's draft. */
  item?: Item;
  draftKeyOf(item?: Item): string;
}

/** A stored draft cannot hold a file, so unsaved ones wait here while the tab lives, and closing it asks first. */
const unsaved = new Map<string, File | null>();
const askFirst = (event: Event): void => event.preventDefault();

function keep(key: string, file?: File | null): void {
  if (file === undefined) unsaved.delete(key);
  else unsaved.set(key, file);
  if ([...unsaved.values()].some(Boolean)) window.addEventListener('beforeunload', askFirst);
  else window.removeEventListener('beforeunload', askFirst);
}

export function useAttachment({ noun, send, item: edited, draftKeyOf }: AttachmentOptions): Attachment {
  const keyOf = (item?: Item): string => `${draftKeyOf(item)}:${noun}`;
  const key = keyOf(edited);
  const [{ pending, error }, setState] = useState<Pick<Attachment, 'pending' | 'error'>>({ pending: unsaved.get(key) });
  useEffect(() => keep(key, pending), [key, pending]);

  async function store(item: Item): Promise<Item | undefined> {
    try {
      const stored = pending === undefined ? item : await send(item, pending);
      setState({});
      return stored;
    } catch (failure) {
      setState({ error: `The text was saved, but not the ${noun}. ${describeError(failure)}` });
      return undefined;
    } finally {
      // The first save changes the key, and the editor may have closed meanwhile.
      keep(key);
      keep(keyOf(item));
    }
  }

  return { pending, error, store, choose: (file) => setState({ pending: file }) };
}
