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

export function useAttachment(noun: string, send: (item: Item, file: File | null) => Promise<Item>): Attachment {
  const [{ pending, error }, setState] = useState<Pick<Attachment, 'pending' | 'error'>>({});

  // A draft cannot hold a file, so the browser asks before the tab closes.
  useEffect(() => {
    if (!pending) return;
    const ask = (event: Event): void => event.preventDefault();
    window.addEventListener('beforeunload', ask);
    return () => window.removeEventListener('beforeunload', ask);
  }, [pending]);

  async function store(item: Item): Promise<Item | undefined> {
    try {
      const stored = pending === undefined ? item : await send(item, pending);
      setState({});
      return stored;
    } catch (failure) {
      setState({ error: `The text was saved, but not the ${noun}. ${describeError(failure)}` });
      return undefined;
    }
  }

  return { pending, error, store, choose: (file) => setState({ pending: file }) };
}
