// Items of every type, with their checks, their lists and the plan of the queue.

export { readSent, textOf } from './bodies/clean.ts';
export { copyImage } from './bodies/copy-images.ts';
export { bodyImageFolder } from './bodies/images.ts';
export { textsOf } from './bodies/texts.ts';
export { withText } from './bodies/with-text.ts';
export { checkItems } from './checks/check-items.ts';
export { acceptFindings, openFindings } from './checks/findings.ts';
export { refreshSketches } from './duplicates/sketch-store.ts';
export {
  changesRequested,
  type ItemEvent,
  itemApproved,
  itemCopied,
  itemCreated,
  itemDeleted,
  itemEdited,
  itemHeld,
  itemMoved,
  itemReordered,
  itemRescheduled,
  itemResumed,
  queueReleased,
} from './events.ts';
export { contentFeature } from './feature.ts';
export { everyPage, type PageAddress, type PageText, pageAt, withPageEdited, withSlugs } from './guides/pages.ts';
export { templatePages } from './guides/templates.ts';
export { checkMayChange } from './items/drafts-only.ts';
export { currentItem, headColumns, type ItemTeaser, itemColumns, itemFor } from './items/find.ts';
export { addImported, type ImportedArticle, IS_UNTOUCHED, removeImported, slugsInUse } from './items/imported.ts';
export { keepCurrentVersions } from './items/keep-revision.ts';
export { deleteItems, moveItems } from './items/lifecycle.ts';
export { presentBasics, presentItem, presentSearchFields } from './items/presenters.ts';
export { readableBy, SHARED_WITH_CLIENTS } from './items/readable.ts';
export { presentText } from './items/revisions.ts';
export { changesFrom } from './items/sent-fields.ts';
export { offeredServices } from './items/services.ts';
export {
  deadlineOf,
  endedBy,
  endOf,
  findShown,
  hasEnded,
  hasExpired,
  ITEM_END,
  shownBy,
  shownItem,
} from './items/shown.ts';
export { formerSlugsOf, hasOrHadSlug } from './items/slugs.ts';
export { type Changes, createItem, editItem, type ItemRef, setItemImage } from './items/write.ts';
export { itemCountsOf } from './lists/counts.ts';
export { withinDays } from './lists/date-range.ts';
export { ORDER } from './lists/list.ts';
export { type ItemPage, pageOfTeasers } from './lists/paging.ts';
export { publicSearch } from './lists/search.ts';
export type { MailBodyOrder } from './outputs/mail.ts';
export { approvalOf, recordVerdict, THE_SYSTEM } from './queue/approval.ts';
export { changeQueued, moveInQueue, pinOrHold, planDraft, releaseItems } from './queue/commands.ts';
export { expectedAt, type Queue, type QueueEntry, readQueues } from './queue/read-queue.ts';
export { decisions } from './queue/tables.ts';
export { reportDownloadLink } from './reports/download.ts';
export { refusalForFonts } from './reports/fonts.ts';
export { reportPdf } from './reports/pdf.ts';
export { type ItemHead, type ItemRow, items, revisions, type Snapshot, votes } from './tables.ts';
