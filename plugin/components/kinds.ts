import type { ContentType } from '../../src/api/content-types.ts';

/** What visitors call each type. The plural adds an s. */
export const KINDS: Record<ContentType, string> = {
  articles: 'Article',
  events: 'Event',
  webinars: 'Webinar',
  reports: 'Report',
  specialty_guides: 'Guide',
};
