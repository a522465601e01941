import { useEffect, useState } from 'react';
import type { Action, ContentType } from '../../../api/content-types.ts';
import type { Item } from '../../../api/contract/item.ts';
import { ApiError, describeError } from '../../../api/errors.ts';
import { useCompany } from '../../data/company.ts';
import { useUser } from '../../data/session.ts';
import { reload } from '../../data/use-api.ts';
import { notify } from '../../ui/toast.tsx';
import { type ApiForm, useApiForm } from '../../ui/use-api-form.ts';
import { createItem, editItem, readItem, setItemImage } from '../items/calls.ts';
import { moveItems } from '../items/lifecycle.ts';
import { areEqual, readDraft, type Values, valuesOf, writeDraft } from './draft.ts';

export interface EditorProps {
  type: ContentType;
  /** Absent for a new item. */
  stored?: Item;
  onCreated?: (item: Item) => void;
}

export interface ItemEditor {
  form: ApiForm<Values>;
  /** The item as last read or saved. */
  item?: Item;
  image: { value: string | File | null; error?: string; onChange(file: File | null): void };
  isChanged: boolean;
  /** The text came from a draft in this browser. */
  isRestored: boolean;
  /** A colleague's newer version, found on saving. */
  conflict?: Item;
  save(): void;
  overwrite(): void;
  /** Saves, applies the action, then calls `onMoved`. */
  move(action: Action, onMoved: () => void): void;
  /** Drops what is unsaved. */
  revert(): void;
}

export function useItemEditor({ type, stored, onCreated }: EditorProps): ItemEditor {
  const { company_id, company_name } = useCompany();
  const userId = useUser().id;
  const keyOf = (known?: Item): string => `${userId}:${known?.id ?? `${company_id}:${type}`}`;

  const [draft] = useState(() => readDraft(keyOf(stored)));
  const [isRestored, setRestored] = useState(Boolean(draft.values));
  // Under its draft's version, so that an edit made since then is noticed as a conflict.
  const [item, setItem] = useState(stored && { ...stored, version: draft.version ?? stored.version });
  const [savedValues, setSavedValues] = useState(valuesOf(stored));
  const [conflict, setConflict] = useState<Item>();
  const [image, setImage] = useState<{ file?: File | null; error?: string }>({});
  const form = useApiForm<Values>(valuesOf(draft.values ?? stored));

  const values = form.watch();
  const isTextChanged = !areEqual(values, savedValues);
  const draftKey = keyOf(item);
  useEffect(() => writeDraft(draftKey, isTextChanged ? { values, version: item?.version } : null));

  /** Answers the saved item, or nothing when the writer must look at something first. */
  async function store(sent: Values, base = item): Promise<Item | undefined> {
    let saved: Item;
    try {
      if (!base) saved = await createItem(type, { ...sent, company_name });
      else if (base === item && !isTextChanged && image.file === undefined) return base;
      else saved = await editItem(base, { ...sent, version: base.version });
    } catch (error) {
      if (!(base && error instanceof ApiError && error.code === 'stale_version')) throw error;
      setConflict(await readItem(base));
      return undefined;
    }
    writeDraft(draftKey, null);
    adopt(saved, sent);
    if (!base) onCreated?.(saved);
    return storeImage(saved);
  }

  async function storeImage(saved: Item): Promise<Item | undefined> {
    if (image.file === undefined) return saved;
    try {
      const withImage = await setItemImage(saved, image.file);
      setItem(withImage);
      setImage({});
      return withImage;
    } catch (error) {
      setImage({ error: `The text was saved, but not the image. ${describeError(error)}` });
      return undefined;
    }
  }

  function adopt(saved: Item | undefined, shown: Values): void {
    setItem(saved);
    setSavedValues(shown);
    setConflict(undefined);
    setRestored(false);
  }

  const saveOver = (base?: Item): (() => void) =>
    form.submit(async (sent) => {
      const saved = await store(sent, base);
      if (saved) notify(saved.status === 'stream' ? 'The live version is updated' : 'Saved');
      await reload();
    });

  return {
    form,
    item,
    conflict,
    isRestored: isRestored && isTextChanged,
    isChanged: isTextChanged || image.file !== undefined,
    image: {
      value: image.file === undefined ? (item?.image_url ?? null) : image.file,
      error: image.error,
      onChange: (file) => setImage(file || item?.image ? { file } : {}),
    },
    save: saveOver(item),
    overwrite: saveOver(conflict),
    move: (action, onMoved) =>
      form.submit(async (sent) => {
        // Only Update live may change a live item; unsaved text waits in its draft.
        const saved = item?.status === 'stream' ? item : await store(sent);
        if (saved) await moveItems([saved], action).then(onMoved);
      })(),
    revert() {
      const latest = conflict ?? (isRestored ? stored : item);
      adopt(latest, valuesOf(latest));
      form.reset(valuesOf(latest));
      setImage({});
    },
  };
}
