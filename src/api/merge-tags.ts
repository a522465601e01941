import { msg, type Translate } from './messages.ts';

/** What a letter can say about its reader, and the words that the insert menu offers where that is unknown. */
export const MERGE_TAGS = {
  first_name: { label: msg('First name'), fallback: msg('there') },
  name: { label: msg('Full name'), fallback: msg('reader') },
  email: { label: msg('Email address'), fallback: '' },
} as const;

export type MergeTagName = keyof typeof MERGE_TAGS;

export function writeMergeTag(t: Translate, name: MergeTagName): string {
  const { fallback } = MERGE_TAGS[name];
  return fallback ? `{{${name}|${t(fallback)}}}` : `{{${name}}}`;
}
