import type { ReactNode } from 'react';
import { TagInput, type TagInputProps } from '../../ui/fields/tag-input.tsx';
import { useTags } from './use-tags.ts';

/** Tags for people, with the company's own on offer. */
export function TagField(props: TagInputProps): ReactNode {
  return <TagInput suggestions={useTags().data?.items.map(({ name }) => name)} {...props} />;
}
