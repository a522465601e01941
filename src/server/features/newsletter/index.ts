// Subscribers, imports, drafts, segments, sequences and sending.

export { clicksByLink } from './clicks/report.ts';
export { composeNewsletter } from './compose.ts';
export { newsletterOrdered, newsletterReported, sequenceSwitched } from './events.ts';
export { newsletterFeature } from './feature.ts';
export { newsletterCopies } from './late-news.ts';
export { NO_READER } from './letters/readers.ts';
export { copyFor } from './letters/template.ts';
export { recordAsSent } from './past.ts';
export { addLetter } from './sequences/letters.ts';
export { createSequence } from './sequences/sequences.ts';
export {
  enrolments,
  letterClicks,
  letterLinks,
  type NewsletterRow,
  newsletters,
  receipts,
  sequences,
} from './tables.ts';
export { createDraft } from './versions.ts';
