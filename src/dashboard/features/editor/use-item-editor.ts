import { useState } from 'react';
import type { ContentType } from '../../../api/content-types.ts';
import type { Item } from '../../../api/contract/item.ts';
import { ApiError } from '../../../api/errors.ts';
import { useCompany } from '../../data/company.ts';
import { useUser } from '../../data/session.ts';
import { reload } from '../../data/use-api.ts';
import { notify } from '../../ui/toast.tsx';
import { type ApiForm, useApiForm } from '../../ui/use-api-form.ts';
import { createItem, editItem, readItem, setItemImage, setReportFile } from '../items/calls.ts';
import { dropDraft, readDraft, useKeptDraft } from './draft.ts';
import { type Attachment, useAttachment } from './use-attachment.ts';
import { changesBetween, type Values, valuesOf } from './values.ts';

export interface EditorProps {
  type: ContentType;
  /** Absent for a new item. */
  stored?: Item;
  onCreated?: (item: Item) => void;
}

export interface ItemEditor {
  type: ContentType;
  form: ApiForm<Values>;
  /** The item as last read or saved. */
  item?: Item;
  image: Attachment;
  reportFile: Attachment;
  isChanged: boolean;
  /** The changes were left unsaved in this browser earlier. */
  isRestored: boolean;
  /** A colleague's newer version, found on saving. */
  conflict?: Item;
  /** The guide's page or sub-page that is open; absent for its introduction. */
  openPageId?: string;
  openPage(id?: string): void;
  save(): void;
  /** Saves the writer's changes on top of the colleague's version. */
  overwrite(): void;
  /** Saves, then hands over the item. A live item is handed over as it is: only Update live may change it. */
  withSaved(next: (item: Item) => unknown): void;
  /** Shows a version that the server has, in place of everything in the form. */
  show(item: Item): void;
  /** Shows a newer version if that costs nothing unsaved. Otherwise, saving offers both. */
  catchUp(latest: Item): void;
  /** Drops what is unsaved. */
  revert(): void;
}

export function useItemEditor({ type, stored, onCreated }: EditorProps): ItemEditor {
  const { company_id, company_name, time_zone, gated_types } = useCompany();
  const userId = useUser().id;
  const keyOf = (known?: Item): string => `${userId}:${known?.id ?? `${company_id}:${type}`}`;
  const startFrom = (known?: Item): Values => valuesOf(known ?? { time_zone, gated: gated_types.includes(type) });

  const [draft] = useState(() => readDraft(keyOf(stored)));
  // Under its draft's version, so that an edit made since then is noticed as a conflict.
  const [item, setItem] = useState(stored && { ...stored, version: draft.version ?? stored.version });
  const [savedValues, setSavedValues] = useState(() => startFrom(stored));
  const [conflict, setConflict] = useState<Item>();
  const [openPageId, openPage] = useState<string>();
  const image = useAttachment({ noun: 'image', send: setItemImage, item, draftKeyOf: keyOf });
  const reportFile = useAttachment({ noun: 'PDF', send: setReportFile, item, draftKeyOf: keyOf });
  const attachments = [image, reportFile];
  const isFileChanged = attachments.some(({ pending }) => pending !== undefined);
  const [isRestored, setRestored] = useState(Boolean(draft.changes) || isFileChanged);
  const form = useApiForm<Values>({ ...savedValues, ...draft.changes });

  const changes = changesBetween(savedValues, form.watch());
  const isTextChanged = Object.keys(changes).length > 0;
  const isChanged = isTextChanged || isFileChanged;
  useKeptDraft(keyOf(item), isTextChanged ? { changes, version: item?.version } : null);

  /** Answers the saved item, or nothing when the writer must look at something first. */
  async function store(sent: Values, base = item): Promise<Item | undefined> {
    if (base && base === item && !isChanged) return base;
    let saved = base ? await storeChanges(base, sent) : await createItem(type, { ...sent, company_name });
    if (!saved) return undefined;
    dropDraft(keyOf(item));
    const hasOnlyOwnChanges = base === item && saved.version <= (base?.version ?? 0) + 1;
    if (hasOnlyOwnChanges) adopt(saved, sent);
    else show(saved);
    if (!base) onCreated?.(saved);

    for (const attachment of attachments) {
      saved = await attachment.store(saved);
      if (!saved) return undefined;
      setItem(saved);
    }
    return saved;
  }

  async function storeChanges(base: Item, sent: Values): Promise<Item | undefined> {
    // Publishing does not raise the version, so only a look can tell that a plain Save would now go live.
    if (base.status !== 'stream' && (await readItem(base)).status === 'stream') {
      setItem((known) => known && { ...known, status: 'stream' });
      setConflict(undefined);
      throw new Error('This was published while you were editing, so your changes are not saved yet.');
    }
    try {
      return await editItem(base, { ...changesBetween(savedValues, sent), version: base.version });
    } catch (error) {
      if (!(error instanceof ApiError && error.code === 'stale_version')) throw error;
      const latest = await readItem(base);
      if (hasOnlyNewCover(latest, base)) return storeChanges({ ...latest, status: base.status }, sent);
      setConflict(latest);
      return undefined;
    }
  }

  /** A cover, which is usually generated while the writer types on, is no rival to their text. */
  function hasOnlyNewCover(latest: Item, base: Item): boolean {
    const isNext = latest.version === base.version + 1 && latest.image_url !== base.image_url;
    const isUntouched = image.pending === undefined && changes.image_description === undefined;
    const theirs = Object.keys(changesBetween(valuesOf(base), valuesOf(latest)));
    return isNext && isUntouched && theirs.every((name) => name === 'image_description');
  }

  function catchUp(latest: Item): void {
    if (!item || latest.version <= item.version || form.busy) return;
    if (!isChanged) {
      show(latest);
      // Left on its blank introduction, a guide whose pages were just written would seem unchanged.
      if (!latest.content && item.pages.length === 0) openPage(latest.pages[0]?.page_id);
    } else if (hasOnlyNewCover(latest, item)) {
      const { image_description } = latest;
      // The status stays as the writer knows it, so that Save still notices a publication.
      adopt({ ...latest, status: item.status }, { ...savedValues, image_description });
      form.setValue('image_description', image_description);
    }
  }

  function adopt(saved: Item | undefined, shown: Values): void {
    setItem(saved);
    setSavedValues(shown);
    setConflict(undefined);
    setRestored(false);
  }

  function show(saved?: Item): void {
    adopt(saved, startFrom(saved));
    form.reset(startFrom(saved));
  }

  function revert(): void {
    const latest = conflict ?? (isRestored ? stored : item);
    show(latest);
    for (const { choose } of attachments) choose(undefined);
    notify('Your changes are discarded', { undo: () => form.reset({ ...startFrom(latest), ...changes }) });
  }

  const saveOver = (base?: Item): (() => void) =>
    form.submit(async (sent) => {
      const saved = await store(sent, base);
      if (saved) notify(saved.status === 'stream' ? 'The live version is updated' : 'Saved');
      await reload();
    });

  return {
    ...{ type, form, item, image, reportFile, conflict, isChanged, show, catchUp, revert, openPageId, openPage },
    isRestored: isRestored && isChanged,
    save: saveOver(item),
    overwrite: saveOver(conflict),
    withSaved: (next) =>
      form.submit(async (sent) => {
        const saved = item?.status === 'stream' ? item : await store(sent);
        if (saved) await next(saved);
      })(),
  };
}
