import { msg } from './messages.ts';
import type { ContentType } from './type-traits.ts';

export * from './type-traits.ts';

interface Descriptor {
  singular: string;
  /** Stored in profiles under `gated_content_strategy`, so it must not change. */
  plural: string;
  /** In a sentence, in English. */
  noun: string;
  idField: string;
  callToAction: string;
  /** The calls whose addresses follow no pattern. */
  calls: Record<'create' | 'edit' | 'generate' | 'preview' | 'content', string> & { signUp?: string };
}

/** The words and the calls of each type. */
export const CONTENT_TYPES = {
  articles: {
    singular: msg('Article'),
    plural: msg('Articles'),
    noun: 'article',
    idField: 'article_id',
    callToAction: msg('Read the article'),
    calls: {
      create: 'POST articles/create',
      edit: 'PATCH articles/{article_id}/edit',
      generate: 'PATCH articles/{article_id}/regenerate-article-content',
      preview: 'GET stream_plugin/article-preview',
      content: 'GET stream_plugin/article-content',
    },
  },
  events: {
    singular: msg('Event'),
    plural: msg('Events'),
    noun: 'event',
    idField: 'event_id',
    callToAction: msg('See the event'),
    calls: {
      create: 'POST events/',
      edit: 'PUT events/{event_id}',
      generate: 'POST events/{event_id}/generate-description',
      preview: 'GET stream_plugin/event-preview',
      content: 'GET stream_plugin/{event_id}/event-content',
      signUp: 'POST stream_plugin/{event_id}/register-to-event',
    },
  },
  webinars: {
    singular: msg('Webinar'),
    plural: msg('Webinars'),
    noun: 'webinar',
    idField: 'webinar_id',
    callToAction: msg('See the webinar'),
    calls: {
      create: 'POST webinars/',
      edit: 'PUT webinars/{webinar_id}',
      generate: 'POST webinars/{webinar_id}/generate-description',
      preview: 'GET stream_plugin/webinar-preview',
      content: 'GET stream_plugin/{webinar_id}/webinar-content',
      signUp: 'POST stream_plugin/{webinar_id}/register-to-webinar',
    },
  },
  reports: {
    singular: msg('Report'),
    plural: msg('Reports'),
    noun: 'report',
    idField: 'report_id',
    callToAction: msg('Get the report'),
    calls: {
      create: 'POST reports/',
      edit: 'PUT reports/{report_id}',
      generate: 'POST reports/{report_id}/generate-content',
      preview: 'GET stream_plugin/report-preview',
      content: 'GET stream_plugin/{report_id}/report-content',
    },
  },
  specialty_guides: {
    singular: msg('Specialty Guide'),
    plural: msg('Specialty Guides'),
    noun: 'guide',
    idField: 'guide_id',
    callToAction: msg('Read the guide'),
    calls: {
      create: 'POST specialty_guides/',
      edit: 'PUT specialty_guides/{guide_id}/update',
      generate: 'POST specialty_guides/{guide_id}/generate-all-pages-content',
      preview: 'GET stream_plugin/guide-preview',
      content: 'GET stream_plugin/{guide_id}/guide-content',
    },
  },
  offers: {
    singular: msg('Offer'),
    plural: msg('Offers'),
    noun: 'offer',
    idField: 'offer_id',
    callToAction: msg('See the offer'),
    calls: {
      create: 'POST offers/',
      edit: 'PUT offers/{offer_id}',
      generate: 'POST offers/{offer_id}/generate-description',
      preview: 'GET stream_plugin/offer-preview',
      content: 'GET stream_plugin/{offer_id}/offer-content',
    },
  },
} as const satisfies Record<ContentType, Descriptor>;

type Descriptors = typeof CONTENT_TYPES;

export type IdField<Type extends ContentType = ContentType> = Descriptors[Type]['idField'];

/** The path of one item, such as `events/{event_id}`. */
export type ItemPath<Type extends ContentType = ContentType> = { [T in Type]: `${T}/{${IdField<T>}}` }[Type];

export function itemPath<Type extends ContentType>(type: Type): ItemPath<Type> {
  return `${type}/{${CONTENT_TYPES[type].idField}}` as ItemPath<Type>;
}

/** An item's id under its type's name for it. Typed with every name, so that it fits the call of any type. */
export function idParam({ type, id }: { type: ContentType; id: string }): Record<IdField, string> {
  return { [CONTENT_TYPES[type].idField]: id } as Record<IdField, string>;
}

/** The reverse of `idParam`. */
export function idIn(params: Partial<Record<IdField, string>>, type: ContentType): string {
  return params[CONTENT_TYPES[type].idField] ?? '';
}

/** A type's name in the dashboard's addresses. */
export const segmentOf = (type: ContentType): string => type.replace('_', '-');

/** Without an id, the editor of a new item. */
export function editorPath(type: ContentType, id?: string): string {
  return `/admin/${segmentOf(type)}/edit${id ? `/${id}` : ''}`;
}

/** The lifecycle: each action, and the status it leads to from any other. */
export const ACTIONS = { pool: 'pool', queue: 'queue', publish_to_stream: 'stream', archive: 'archived' } as const;

export type Action = keyof typeof ACTIONS;
export type Status = (typeof ACTIONS)[Action];

export const actions = Object.keys(ACTIONS) as [Action, ...Action[]];
