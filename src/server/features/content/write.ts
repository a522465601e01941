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
import { wordsOf } from '../../platform/words.ts';
import { gatedTypes } from '../companies/appearance.ts';
import { changeContentOf } from '../companies/commands.ts';
import { currentItem, itemColumns } from './find.ts';
import { cleanPages } from './guide-pages.ts';
import { cleanHtml, textOf } from './html.ts';
import { approvalOf, lacksApproval, recordDecision } from './queue/approval.ts';
import { searchColumns } from './search.ts';
import { freeItemSlug } from './slugs.ts';
import { type ItemRow, items, revisions, type Snapshot } from './tables.ts';

type Details = 'gated' | 'startsAt' | 'endsAt' | 'timeZone' | 'venue' | 'joinUrl' | 'capacity';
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
    captions: fields.captions,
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
  draft: Changes & { id?: string; companyId: string; type: ContentType; title: string },
  { authorId }: Authorship,
): Promise<ItemRow> {
  const { db, clock } = platform;
  checkDates(draft);
  return changeContentOf(platform, draft.companyId, async (company) => {
    const gated = gatedTypes(company).includes(draft.type);
    const blank = { description: '', content: '', pages: [], services: [], venue: '', gated };
    const fields = { ...blank, ...draft, id: draft.id ?? newId(), createdBy: authorId, createdAt: clock.now() };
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
  return changeContentOf(platform, companyId, async (company) => {
    const before = await currentItem(platform, id);
    if (version !== undefined && version !== before.version) {
      throw conflict('stale_version', 'Someone else has changed this item since you opened it.');
    }
    const changes = typeof change === 'function' ? change(before) : change;
    const after = { ...before, isOutline: staysOutline(before, changes), ...changes };
    if (isDeepStrictEqual(before, after)) return before;
    checkDates(after);
    if (after.isOutline && (before.status === 'queue' || before.status === 'stream')) {
      throw conflict('outline', 'That is only an outline. Return the item to the pool first.');
    }

    // A slug follows the title until the first publication, after which links to it exist.
    const keepsSlug = before.publishedOn !== null || before.title === after.title;
    const slug = keepsSlug ? before.slug : await freeItemSlug(platform, after);
    // An edit may free a queued item, which must not then take a release time that has already passed.
    const wasHeldBack = approvalOf(company, before) === 'changes_requested';
    const values = {
      ...changes,
      ...searchColumns(after),
      ...(wasHeldBack && { readySince: clock.now() }),
      isOutline: after.isOutline,
      slug,
      version: before.version + 1,
      updatedAt: clock.now(),
    };
    const saved = only(await db.update(items).set(values).where(eq(items.id, id)).returning(itemColumns));
    if (saved.status === 'stream' && lacksApproval(company, saved)) {
      await recordDecision(platform, saved, { kind: 'overridden', userId: authorId, note: 'Changed while live.' });
    }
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

/** Compares words, since opening an outline in the editor and saving it can change its markup alone. */
function staysOutline(before: ItemRow, { content = before.content, pages = before.pages }: Changes): boolean {
  const wordsIn = (html: string, tree: ItemRow['pages']): string[] =>
    wordsOf(
      textOf([html, ...tree.flatMap((page) => [page, ...page.sub_pages]).map((page) => page.content)].join('\n')),
    );
  return before.isOutline && isDeepStrictEqual(wordsIn(content, pages), wordsIn(before.content, before.pages));
}

function checkDates({ startsAt, endsAt }: Changes): void {
  if (endsAt && !startsAt) throw invalidField('date_and_time', 'Set a start as well as an end.');
  if (endsAt && startsAt && endsAt <= startsAt) throw invalidField('ends_at', 'The end must be after the start.');
}

async function keepRevision({ db }: Platform, item: ItemRow, authorId: string | null): Promise<ItemRow> {
  const { title, description, content, image, imageDescription, pages, file, captions, services, isOutline } = item;
  const snapshot = { title, description, content, image, imageDescription, pages, file, captions, services, isOutline };
  await db
    .insert(revisions)
    .values({ itemId: item.id, version: item.version, snapshot, authorId, createdAt: item.updatedAt });
  return item;
}
