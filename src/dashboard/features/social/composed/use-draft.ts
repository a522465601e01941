import { useEffect, useState } from 'react';
import type { PostContent, SocialPost } from '../../../../api/contract/social-posts.ts';
import { newRequestKey } from '../../../../api/request.ts';
import { storage } from '../../../data/storage.ts';

export interface Values extends Pick<SocialPost, 'text' | 'texts' | 'pictures' | 'accounts'> {
  /** On the company's clock, as a `datetime-local` input has it. Null for now. */
  time: string | null;
}

export interface Draft extends Values {
  /** The version that these values were changed from. */
  version?: number;
  /** Until then, a stored post keeps its time, which a colleague may change without making a new version. */
  isTimeChosen?: boolean;
  /** Kept with the values, so that saving again after a lost reply and a reload finds the same post. */
  requestKey: string;
}

interface DraftState {
  draft: Draft;
  /** It came from this browser's storage, where an earlier visit left it unsaved. */
  wasRestored: boolean;
  change(changes: Partial<Draft> | ((draft: Draft) => Partial<Draft>)): void;
  discard(): void;
  /** Call once the server has all of it. */
  forget(): void;
}

export function contentOf({ text, texts, pictures, accounts }: Omit<Values, 'time'>): PostContent {
  return {
    text,
    texts,
    pictures: pictures.map(({ id, alt }) => ({ id, alt })),
    accounts: accounts.map(({ network, account_id }) => ({ network, account_id })),
  };
}

function read(key: string): Draft | undefined {
  try {
    return JSON.parse(storage.get(key) ?? '') as Draft;
  } catch {
    return undefined;
  }
}

/** What is typed outlasts Back, a reload and an ended sign-in. */
export function useDraft(key: string, initial: Values & { version?: number }): DraftState {
  const fresh = (): Draft => ({ ...initial, requestKey: newRequestKey() });
  const [{ draft, wasRestored, isChanged }, setState] = useState(() => {
    const left = read(key);
    return { draft: left ?? fresh(), wasRestored: left !== undefined, isChanged: false };
  });
  useEffect(() => {
    if (isChanged) storage.set(key, JSON.stringify(draft));
  }, [key, draft, isChanged]);

  function forget(): void {
    storage.set(key, null);
    setState((state) => ({ ...state, isChanged: false }));
  }

  return {
    draft,
    wasRestored,
    change: (changes) =>
      setState((state) => ({
        ...state,
        draft: { ...state.draft, ...(typeof changes === 'function' ? changes(state.draft) : changes) },
        isChanged: true,
      })),
    discard() {
      forget();
      setState({ draft: fresh(), wasRestored: false, isChanged: false });
    },
    forget,
  };
}
