import { type ContentType, contentTypes } from '../../../api/content-types.ts';

export const segmentOf = (type: ContentType): string => type.replace('_', '-');

/** Without an id, the editor of a new item. */
export function editorPath(type: ContentType, id?: string): string {
  return `/admin/${segmentOf(type)}/edit${id ? `/${id}` : ''}`;
}

export function typeAt(segment: string): ContentType | undefined {
  return contentTypes.find((type) => segmentOf(type) === segment);
}
