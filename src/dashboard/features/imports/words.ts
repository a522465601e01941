import type { BlogImport, ImportContents } from '../../../api/contract/imports.ts';
import type { Tone } from '../../ui/display/badge.tsx';
import { countOf } from '../../ui/format.ts';

export const STATUSES: Record<BlogImport['status'], { label: string; tone: Tone }> = {
  running: { label: 'Running', tone: 'accent' },
  previewed: { label: 'Not started', tone: 'warning' },
  done: { label: 'Done', tone: 'success' },
  failed: { label: 'Failed', tone: 'danger' },
  undoing: { label: 'Being undone', tone: 'accent' },
  undone: { label: 'Undone', tone: 'neutral' },
};

export const postsIn = ({ published, scheduled, drafts }: ImportContents): number => published + scheduled + drafts;

export const newPostsIn = (contents: ImportContents): number => postsIn(contents) - contents.known;

export const isAllKnown = (contents: ImportContents): boolean => contents.known > 0 && newPostsIn(contents) === 0;

/** What the file holds, and where each part goes. What it has none of is not mentioned. */
export function factsOf(contents: ImportContents, { copy_images, status }: BlogImport): Record<string, string> {
  const { published, gated, scheduled, drafts, images, known, left_out } = contents;
  if (isAllKnown(contents)) return { Skipped: `${countOf(known, 'post')}, imported before` };
  const leftOut = [
    left_out.pages && countOf(left_out.pages, 'page'),
    left_out.comments && countOf(left_out.comments, 'comment'),
    left_out.trashed && `${countOf(left_out.trashed, 'post')} in the trash`,
    left_out.other && countOf(left_out.other, 'other entry', 'other entries'),
  ];
  const copied = status === 'done' ? 'copied here, except any that are named below' : 'to be copied here';
  const facts = {
    Stream: published && `${countOf(published, 'published post')}${gated ? `, ${gated} of them gated` : ''}`,
    Queue: scheduled && countOf(scheduled, 'scheduled post'),
    Pool: drafts && countOf(drafts, 'draft or private post', 'drafts and private posts'),
    Images: images && `${countOf(images, 'image')}, ${copy_images ? copied : 'left on the old site'}`,
    Skipped:
      known && `${known.toLocaleString('en')} of the ${countOf(postsIn(contents), 'post')} above, imported before`,
    'Left out': leftOut.filter(Boolean).join(', '),
  };
  return Object.fromEntries(Object.entries(facts).flatMap(([label, text]) => (text ? [[label, text]] : [])));
}
