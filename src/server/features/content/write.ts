import { isDeepStrictEqual } from 'node:util';
import { eq } from 'drizzle-orm';
import type { ContentType } from '../../../api/content-types.ts';
import type { ItemFields } from '../../../api/contract/item.ts';
import { conflict, invalidField } from '../../http/errors.ts';
import { only } from '../../platform/database/database.ts';
import { imageFolder, storeImage } from '../../platform/files/stored-image.ts';
import { newId } from '../../platform/ids.ts';
import type { ProcessedImage } from '../../platform/images/process-image.ts';
import type { Platform } from '../../platform/platform.ts';
import { changeContentOf } from '../companies/commands.ts';
import { currentItem, itemColumns } from './find.ts';
import { cleanPages } from './guide-pages.ts';
import { cleanHtml } from './html.ts';
import { searchColumns } from './search.ts';
import { freeItemSlug } from './slugs.ts';
import { type ItemRow, items, revisions, type Snapshot } from './tables.ts';

type Details = 'services' | 'gated' | 'startsAt' | 'endsAt' | 'timeZone' | 'venue' | 'joinUrl' | 'capacity';
export type Changes = Partial<Snapshot & Pick<ItemRow, Details>>;
export type ItemRef = Pick<ItemRow, 'id' | 'companyId'>;

export interface Authorship {
  /** Null when no person made the change. */
  authorId: string | null;
  /** The version that the author saw. If the item has moved on since, nothing is changed. */
  version?: number;
}

/** Turns a request's fields into columns, leaving out those that were not sent. */
export function changesFrom({ config }: Platform, fields: ItemFields): Changes {
  const content = fields.content ?? fields.generated_description;
  const dateOf = (value?: string | null): Date | null | undefined =>
    typeof value === 'string' ? new Date(value) : value;
  const changes: Changes = {
    title: fields.title,
    description: fields.description,
    content: content && cleanHtml(content, config),
    pages: fields.pages && cleanPages(fields.pages, config),
    imageDescription: fields.image_description,
    services: fields.services && [...new Set(fields.services)],
    gated: fields.gated,
    startsAt: dateOf(fields.date_and_time),
    endsAt: dateOf(fields.ends_at),
    timeZone: fields.time_zone,
    venue: fields.venue,
    joinUrl: fields.join_url,
    capacity: fields.capacity,
  };
  return Object.fromEntries(Object.entries(changes).filter(([, value]) => value !== undefined));
}

export function createItem(
  platform: Platform,
  draft: Changes & { companyId: string; type: ContentType; title: string },
  { authorId }: Authorship,
): Promise<ItemRow> {
  const { db, clock } = platform;
  checkDates(draft);
  return changeContentOf(platform, draft.companyId, async () => {
    const blank = { description: '', content: '', pages: [], services: [], venue: '', gated: draft.type === 'reports' };
    const fields = { ...blank, ...draft, id: newId(), createdBy: authorId, createdAt: clock.now() };
    const derived = { ...searchColumns(fields), slug: await freeItemSlug(platform, fields) };
    const values = { ...fields, ...derived, updatedAt: fields.createdAt };
    return keepRevision(platform, only(await db.insert(items).values(values).returning(itemColumns)), authorId);
  });
}

/**
 * The one way an item's words or pictures change: it raises the version and keeps a revision.
 * Changes that depend on what the item holds are given as a function, which sees it inside the transaction.
 */
export function editItem(
  platform: Platform,
  { id, companyId }: ItemRef,
  change: Changes | ((current: ItemRow) => Changes),
  { authorId, version }: Authorship,
): Promise<ItemRow> {
  const { db, clock } = platform;
  return changeContentOf(platform, companyId, async () => {
    const before = await currentItem(platform, id);
    if (version !== undefined && version !== before.version) {
      throw conflict('stale_version', 'Someone else has changed this item since you opened it.');
    }
    const changes = typeof change === 'function' ? change(before) : change;
    const after = { ...before, ...changes };
    if (isDeepStrictEqual(before, after)) return before;
    checkDates(after);

    // A slug follows the title until the first publication, after which links to it exist.
    const keepsSlug = before.publishedOn !== null || before.title === after.title;
    const slug = keepsSlug ? before.slug : await freeItemSlug(platform, after);
    const values = { ...changes, ...searchColumns(after), slug, version: before.version + 1, updatedAt: clock.now() };
    const saved = only(await db.update(items).set(values).where(eq(items.id, id)).returning(itemColumns));
    return keepRevision(platform, saved, authorId);
  });
}

/** A replaced image stays on file for the revisions that show it, until the item is deleted. */
export async function setItemImage(
  platform: Platform,
  item: ItemRef,
  picture: ProcessedImage,
  authorship: Authorship,
): Promise<ItemRow> {
  const image = await storeImage(platform, imageFolder(item.companyId, item.id), picture);
  return editItem(platform, item, { image }, authorship);
}

function checkDates({ startsAt, endsAt }: Changes): void {
  if (endsAt && !startsAt) throw invalidField('date_and_time', 'Set a start as well as an end.');
  if (endsAt && startsAt && endsAt <= startsAt) throw invalidField('ends_at', 'The end must be after the start.');
}

async function keepRevision({ db }: Platform, item: ItemRow, authorId: string | null): Promise<ItemRow> {
  const {
    id: itemId,
    version,
    updatedAt: createdAt,
    title,
    description,
    content,
    image,
    imageDescription,
    pages,
    file,
  } = item;
  const snapshot = { title, description, content, image, imageDescription, pages, file };
  await db.insert(revisions).values({ itemId, version, snapshot, authorId, createdAt });
  return item;
}
