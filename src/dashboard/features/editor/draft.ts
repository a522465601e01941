import type { Item } from '../../../api/contract/item.ts';
import { storage } from '../../data/storage.ts';

export type Values = Pick<Item, 'title' | 'description' | 'content' | 'image_description' | 'gated'>;

/** Unsaved text, kept in this browser so that a closed tab or an expired sign-in loses nothing. */
interface Draft {
  values: Values;
  /** The version that the text started from. */
  version?: number;
}

export function valuesOf({
  title = '',
  description = '',
  content = '',
  image_description = '',
  gated = false,
}: Partial<Values> = {}): Values {
  return { title, description, content, image_description, gated };
}

export function areEqual(one: Values, other: Values): boolean {
  return JSON.stringify(valuesOf(one)) === JSON.stringify(valuesOf(other));
}

export function readDraft(key: string): Partial<Draft> {
  return storage.getJson<Draft>(`draft:${key}`);
}

export function writeDraft(key: string, draft: Draft | null): void {
  storage.set(`draft:${key}`, draft && JSON.stringify(draft));
}
