/** What a letter can say about its reader, and the words that the insert menu offers where that is unknown. */
export const MERGE_TAGS = {
  first_name: { label: 'First name', fallback: 'there' },
  name: { label: 'Full name', fallback: 'reader' },
  email: { label: 'Email address', fallback: '' },
} as const;

export type MergeTagName = keyof typeof MERGE_TAGS;

export function writeMergeTag(name: MergeTagName): string {
  const { fallback } = MERGE_TAGS[name];
  return fallback ? `{{${name}|${fallback}}}` : `{{${name}}}`;
}
