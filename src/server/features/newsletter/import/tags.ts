import { distinct } from '../../../../api/lists.ts';
import { splitTags } from '../../../../api/tags.ts';
import { tidy } from '../../spreadsheets/index.ts';
import type { Layout } from './layout.ts';

/** Google Contacts' own groups, which every contact has. */
const BUILT_IN = /^\* (myContacts|starred)$/;
const LONGEST_CELL = 20_000;

export function tagsIn(cells: string[], { tags }: Pick<Layout, 'tags'>): string[] {
  const written = tags.flatMap(({ index }) =>
    splitTags(tidy(cells[index]?.slice(0, LONGEST_CELL).replace(/[\r\n]+/g, ','))),
  );
  return distinct(written.filter((tag) => !BUILT_IN.test(tag)));
}
