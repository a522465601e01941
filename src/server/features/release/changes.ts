import { isDeepStrictEqual } from 'node:util';
import { and, desc, eq, lte } from 'drizzle-orm';
import { DateTime } from 'luxon';
import type { Changes } from '../../../api/contract/release.ts';
import { NETWORKS, networks } from '../../../api/networks.ts';
import { t } from '../../platform/languages/current.ts';
import type { Platform } from '../../platform/platform.ts';
import type { Company } from '../companies/index.ts';
import { type ItemRow, revisions, type Snapshot, textsOf, withText } from '../content/index.ts';
import { detailsOf } from './readings.ts';
import { type ReadDetails, readings } from './tables.ts';

/** How the item differs from the last earlier version that the client read. Null if they read none. */
export async function changesFor(
  platform: Platform,
  { item, company }: { item: ItemRow; company: Company },
  userId: string,
): Promise<Changes | null> {
  const read = await platform.db
    .select({ reading: readings, snapshot: revisions.snapshot })
    .from(readings)
    .innerJoin(revisions, and(eq(revisions.itemId, readings.itemId), eq(revisions.version, readings.version)))
    .where(and(eq(readings.itemId, item.id), eq(readings.userId, userId), lte(readings.version, item.version)))
    .orderBy(desc(readings.version));
  const earlier = read.find(({ reading }) => reading.version < item.version);
  if (!earlier) return null;

  const { reading, snapshot } = earlier;
  const zone = item.timeZone ?? company.timeZone;
  const [before, after] = [await partsOf(snapshot, reading.details, zone), await partsOf(item, detailsOf(item), zone)];
  const parts = Object.entries(after.parts)
    .map(([label, text]) => ({ label, before: before.parts[label] ?? '', after: text }))
    .filter((part) => part.before !== part.after);
  const others = [
    snapshot.image?.folder !== item.image?.folder && t('The cover picture has changed.'),
    !isDeepStrictEqual(before.pictures, after.pictures) && t('The pictures in the text have changed.'),
    snapshot.file?.path !== item.file?.path && t('The PDF has changed.'),
  ].filter((note) => note !== false);
  return { read_at: reading.readAt.toISOString(), is_new: read[0] === earlier, parts, others };
}

const inFull = (time: DateTime): string =>
  [DateTime.DATE_FULL, { ...DateTime.TIME_SIMPLE, timeZoneName: 'short' } as const]
    .map((format) => time.toLocaleString(format))
    .join(', ');

/** All that a client reads of a version, as plain text under the name that they know it by. */
async function partsOf(
  version: Snapshot,
  details: ReadDetails,
  zone: string,
): Promise<{ parts: Record<string, string>; pictures: string[] }> {
  const bodies = textsOf(version);
  const titles = ['', ...version.pages.flatMap((page) => [page, ...page.sub_pages]).map(({ title }) => title)];
  const texts = await withText('plainTexts', bodies);
  const { links, pictures } = await withText('addressesIn', bodies);
  const when = (instant: string | null): string =>
    instant ? inFull(DateTime.fromISO(instant, { zone, locale: t.language })) : '';
  const parts = {
    [t('Title')]: version.title,
    [t('Description')]: version.description,
    [t('Starts')]: when(details.startsAt),
    [t('Ends')]: when(details.endsAt),
    [t('Venue')]: details.venue,
    [t('Text')]: texts
      .flatMap((text, index) => [titles[index], text])
      .filter(Boolean)
      .join('\n'),
    [t('Links')]: links.join('\n'),
    [t('Terms')]: details.terms,
    [t('Code')]: details.sharedCode,
    [t('Limit')]: String(details.capacity ?? ''),
    [t('Description of the cover picture')]: version.imageDescription,
    [t('Title for search engines')]: details.searchTitle,
    [t('Description for search engines')]: details.searchDescription,
    ...Object.fromEntries(
      networks.map((each) => [
        t('Post for {network}', { network: NETWORKS[each].label }),
        version.captions[each] ?? '',
      ]),
    ),
  };
  return { parts, pictures };
}
