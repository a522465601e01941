import type { NewsletterVersion, Wording } from '../../../../api/contract/newsletter.ts';
import { readDocument } from '../../../../api/document/read/read.ts';
import { writeDocument } from '../../../../api/document/write.ts';
import { useCompany } from '../../../data/company.ts';
import { useUser } from '../../../data/session.ts';
import { storage } from '../../../data/storage.ts';

export type Values = Pick<
  NewsletterVersion,
  'subject' | 'introduction' | 'content' | 'items' | 'full_text' | 'segment'
>;

export const valuesOf = ({
  subject = '',
  introduction = '',
  content = '',
  items = [],
  full_text = false,
  segment = null,
}: Partial<Values> = {}): Values => ({
  subject,
  introduction,
  content,
  items,
  full_text,
  segment,
});

export const wordingOf = ({ items, ...words }: Partial<Values>): Partial<Wording> => ({
  ...words,
  item_ids: items?.map(({ id }) => id),
});

export const FIELDS = ['subject', 'introduction', 'content', 'items', 'full_text', 'segment'] as const;

/** As the server would store it. */
function gist(value: Values[keyof Values]): string {
  if (Array.isArray(value)) return value.map(({ id }) => id).join();
  if (typeof value === 'object') return JSON.stringify(value, ['match', 'rules', 'kind', 'value', 'negated']);
  return String(value).trim();
}

/** The editor keeps spaces that a save drops. */
const isSameBody = (one: string, other: string): boolean =>
  one === other || writeDocument(readDocument(one).doc) === writeDocument(readDocument(other).doc);

/** Only what differs is saved or kept, so a colleague's change to another field survives. */
export function changesBetween(before: Values, after: Values): Partial<Values> {
  const isChanged = (name: keyof Values): boolean =>
    name === 'content' ? !isSameBody(before.content, after.content) : gist(before[name]) !== gist(after[name]);
  return Object.fromEntries(FIELDS.filter(isChanged).map((name) => [name, after[name]]));
}

export const differ = (before: Values, after: Values): boolean => Object.keys(changesBetween(before, after)).length > 0;

/** Kept in this browser, so that a closed tab or an expired sign-in loses nothing. */
export interface Unsaved {
  changes: Partial<Values>;
  /** The version that the changes started from. */
  version?: number;
  /** Of the first Save, which may have arrived without its reply. */
  requestKey?: string;
}

export const readUnsaved = (key: string): Partial<Unsaved> => storage.getJson<Unsaved>(key);

/** Without an id, it is the key of the company's newsletter that has never been saved. */
export function useUnsavedKey(): (id?: string) => string {
  const [user, { company_id }] = [useUser(), useCompany()];
  return (id = company_id) => `draft:${user.id}:newsletter:${id}`;
}
