import type { ImportReport } from '../../../../api/contract/subscribers.ts';
import { MAX_TAG_LENGTH, MAX_TAGS } from '../../../../api/tags.ts';
import type { Platform } from '../../../platform/platform.ts';
import type { Company } from '../../companies/index.ts';
import { tagKey, tagsOf } from '../../tags/index.ts';

interface TagTally {
  /** Counts one person, and returns the tags that they get. */
  admit(own?: string[]): string[];
  report(): Pick<ImportReport, 'tags' | 'tags_left_out'>;
}

/** A tag that does not fit is left out and counted, so that it keeps nobody from being imported. */
export async function tagTally(platform: Platform, company: Company, forEveryone: string[]): Promise<TagTally> {
  const known = new Map((await tagsOf(platform, company.id)).map(({ key, name }) => [key, { name, people: 0 }]));
  const leftOut = new Set<string>();
  return {
    admit(own = []) {
      const wanted = new Map([...forEveryone, ...own].map((name) => [tagKey(name), name]));
      return [...wanted].flatMap(([key, name]) => {
        if (!known.has(key) && known.size < MAX_TAGS && name.length <= MAX_TAG_LENGTH)
          known.set(key, { name, people: 0 });
        const tag = known.get(key);
        if (tag) tag.people++;
        else leftOut.add(key);
        return tag?.name ?? [];
      });
    },
    report: () => ({
      tags: [...known.values()].filter(({ people }) => people > 0).sort((a, b) => b.people - a.people),
      tags_left_out: leftOut.size,
    }),
  };
}
