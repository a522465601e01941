import { isDeepStrictEqual } from 'node:util';
import { eq } from 'drizzle-orm';
import { type ContentType, hasTrait } from '../../../../api/content-types.ts';
import type { Confirmation } from '../../../../api/contract/errors.ts';
import type { Finding } from '../../../../api/contract/generation.ts';
import { describeFinding } from '../../../../api/findings.ts';
import { msg } from '../../../../api/messages.ts';
import { typedSlug } from '../../../../api/slugs.ts';
import { conflict, invalidField } from '../../../http/errors.ts';
import { isConfirmed, Unconfirmed } from '../../../http/warnings.ts';
import { only } from '../../../platform/database/database.ts';
import { imageFolder, storeImage } from '../../../platform/files/stored-image.ts';
import { newId } from '../../../platform/ids.ts';
import type { ProcessedImage } from '../../../platform/images/process-image.ts';
import type { Platform } from '../../../platform/platform.ts';
import { type Company, changeContentOf, gatedTypes } from '../../companies/index.ts';
import { withText } from '../bodies/with-text.ts';
import { acceptFindings, findingsAdded, openFindings } from '../checks/findings.ts';
import { itemCreated, itemEdited, recordItemEvent } from '../events.ts';
import { checkGuideLength } from '../guides/pages.ts';
import { derivedColumnsOf } from '../lists/indexing.ts';
import { approvalOf, lacksApproval, recordDecision } from '../queue/approval.ts';
import { refusalForFonts } from '../reports/fonts.ts';
import { type DerivedColumns, type ItemRow, items, type Snapshot } from '../tables.ts';
import { checkMayChange } from './drafts-only.ts';
import { currentItem, itemColumns } from './find.ts';
import { keepRevision } from './keep-revision.ts';
import { checkPublication, publicationDateOf } from './publication.ts';
import { slugAfterEdit, slugFor } from './slugs.ts';

type Details = 'gated' | 'startsAt' | 'endsAt' | 'timeZone' | 'venue' | 'joinUrl' | 'capacity' | 'terms' | 'sharedCode';
type Publication = 'slug' | 'searchTitle' | 'searchDescription' | 'noindex' | 'bylineId' | 'backdatedTo';
export type Changes = Partial<Snapshot & Pick<ItemRow, Details | Publication>>;
export type ItemRef = Pick<ItemRow, 'id' | 'companyId'>;

export interface Authorship {
  /** Null when no person made the change. */
  authorId: string | null;
  /** The version that the author saw. The edit is refused if the item has a newer one. */
  version?: number;
  /** Set for interactive edits: one that adds a finding to a live item then needs confirming. */
  confirmation?: Confirmation;
  /** The editor saved by itself, which it may do only in the pool. */
  isAutosave?: boolean;
}

export async function createItem(
  platform: Platform,
  draft: Changes & { id?: string; companyId: string; type: ContentType; title: string },
  authorship: Authorship,
): Promise<ItemRow> {
  const { db, clock } = platform;
  checkDates(draft);
  const text = { description: '', content: '', pages: [], services: [], venue: '', ...draft, id: draft.id ?? newId() };
  const derived = await derivedColumnsOf(platform, text);
  return changeContentOf(platform, draft.companyId, async (company) => {
    const fields = { gated: gatedTypes(company).includes(draft.type), ...text, ...derived };
    const createdAt = clock.now();
    checkPublication(company, draft, createdAt);
    const slug = await slugFor(platform, fields, draft.slug);
    const values = { ...fields, ...slug, createdBy: authorship.authorId, createdAt, updatedAt: createdAt };
    const item = only(await db.insert(items).values(values).returning(itemColumns));
    await recordItemEvent(platform, itemCreated, item);
    await keepRevision(platform, item, authorship);
    return item;
  });
}

/**
 * The only way to change an item's text or images: it raises the version and keeps a revision. Pass a function for
 * changes that depend on the item; it is called again after a concurrent edit.
 */
export async function editItem(
  platform: Platform,
  { id, companyId }: ItemRef,
  change: Changes | ((current: ItemRow) => Changes),
  { authorId, version, confirmation, isAutosave }: Authorship,
): Promise<ItemRow> {
  const { db, clock } = platform;
  async function prepare(item: ItemRow): Promise<Prepared & { findings: Finding[] }> {
    checkMayChange(platform, item);
    const isStale = version !== undefined && version !== item.version;
    if (isStale && version !== item.version - 1) throw staleVersion();
    const changes = typeof change === 'function' ? change(item) : change;
    if (isStale && !isAlreadyMade(item, changes)) throw staleVersion();
    if (isAutosave && !isStale && item.status !== 'pool') {
      throw conflict('not_a_draft', 'This has left the pool, so it no longer saves itself.');
    }
    const prepared = await prepareEdit(platform, item, isStale ? {} : changes);
    const isChecked = confirmation && item.status === 'stream';
    return { ...prepared, findings: isChecked ? await findingsAdded(platform, item, { ...item, ...changes }) : [] };
  }
  // Prepare outside the transaction: a long text takes seconds, and would hold the lock and a connection.
  const early = await prepare(await currentItem(platform, id));

  return changeContentOf(platform, companyId, save, { isPublic: false });

  async function save(company: Company): Promise<ItemRow> {
    const before = await currentItem(platform, id);
    const isAsRead = before.version === early.version && before.status === early.status;
    const { changes, derived, findings } = isAsRead ? early : await prepare(before);
    const after = { ...before, ...changes };
    if (isDeepStrictEqual(before, after)) return before;
    checkDates(after);
    checkPublication(company, changes, clock.now());
    if (before.status === 'queue' || before.status === 'stream') {
      if (after.isOutline) throw conflict('outline', 'That is only an outline. Return the item to the pool first.');
      const refusal = await refusalForFonts(company, after, before);
      if (refusal) throw refusal;
    }

    const warnings = findings.map((finding) => ({ key: finding.key, text: describeFinding(finding) }));
    if (!isConfirmed(warnings, confirmation ?? {})) throw new Unconfirmed('open_findings', warnings);

    // An edit may unblock a queued item, which must not then take a release time that has already passed.
    const wasHeldBack =
      before.status === 'queue' &&
      (approvalOf(company, before) === 'changes_requested' ||
        (await openFindings(platform, company, before)).length > 0);
    const values = {
      ...changes,
      ...derived,
      ...(wasHeldBack && { readySince: clock.now() }),
      ...(await slugAfterEdit(platform, before, after)),
      ...(changes.backdatedTo !== undefined && { publishedOn: publicationDateOf(after) }),
      version: before.version + 1,
      updatedAt: clock.now(),
    };
    const saved = only(await db.update(items).set(values).where(eq(items.id, id)).returning(itemColumns));
    if (saved.status === 'stream' && lacksApproval(company, saved)) {
      await recordDecision(platform, saved, { kind: 'overridden', userId: authorId, note: msg('Changed while live.') });
    }
    await acceptFindings(platform, saved, findings, authorId);
    // Autosaves come every few seconds, so only those that add to the history are logged.
    const kept = await keepRevision(platform, saved, { authorId, isAutosave });
    if (kept === 'added') await recordItemEvent(platform, itemEdited, saved);
    // Only under the lock is it known whether visitors can see the item.
    return saved.status === 'stream' ? changeContentOf(platform, companyId, async () => saved) : saved;
  }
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

function staleVersion(): Error {
  return conflict('stale_version', 'Someone else has changed this item since you opened it.');
}

/** True of a save that is repeated because its reply was lost. */
function isAlreadyMade(item: ItemRow, changes: Changes): boolean {
  const { slug = item.slug } = changes;
  const hasSlug = slug ? typedSlug(slug) === typedSlug(item.slug) : !item.hasChosenSlug;
  return (
    Object.keys(changes).length > 0 && hasSlug && isDeepStrictEqual(item, { ...item, ...changes, slug: item.slug })
  );
}

interface Prepared {
  /** The item version and status that this was prepared for. */
  version: number;
  status: ItemRow['status'];
  changes: Changes;
  derived: DerivedColumns;
}

async function prepareEdit(platform: Platform, before: ItemRow, asked: Changes): Promise<Prepared> {
  // A program that sends back the date it read has not chosen one.
  const isEcho = asked.backdatedTo && asked.backdatedTo.getTime() === before.publishedOn?.getTime();
  const changes = isEcho ? { ...asked, backdatedTo: before.backdatedTo } : asked;
  const after = { ...before, ...changes };
  // A description written before there is any image is meant for the one to come.
  const losesImage = before.image !== null && after.image?.folder !== before.image.folder;
  checkGuideLength(before.pages, after.pages);
  const isOutline = before.isOutline && (await withText('haveSameWords', [before, after]));
  return {
    version: before.version,
    status: before.status,
    changes: { isOutline, ...(losesImage && { imageDescription: '' }), ...changes },
    derived: await derivedColumnsOf(platform, after),
  };
}

export function checkDates({ type, startsAt, endsAt }: Changes & { type: ContentType }): void {
  if (endsAt && !startsAt && !hasTrait(type, 'claimable'))
    throw invalidField('date_and_time', 'Set a start as well as an end.');
  if (endsAt && startsAt && endsAt <= startsAt) throw invalidField('ends_at', 'The end must be after the start.');
}
