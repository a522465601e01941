import type { ContentType } from '../../src/api/content-types.ts';
import { msg } from '../../src/api/messages.ts';

/** What visitors call one and several of a type, and one that is over. */
export const KINDS: Record<ContentType, [one: string, several: string, past?: string]> = {
  articles: [msg('Article'), msg('Articles')],
  events: [msg('Event'), msg('Events'), msg('Past Event')],
  webinars: [msg('Webinar'), msg('Webinars'), msg('Past Webinar')],
  reports: [msg('Report'), msg('Reports')],
  specialty_guides: [msg('Guide'), msg('Guides')],
  offers: [msg('Offer'), msg('Offers'), msg('Past Offer')],
};
