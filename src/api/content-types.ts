/** The five kinds of content. The key is also the first segment of the kind's routes. */
export const CONTENT_TYPES = {
  articles: { idField: 'article_id', singular: 'Article', plural: 'Articles' },
  events: { idField: 'event_id', singular: 'Event', plural: 'Events' },
  webinars: { idField: 'webinar_id', singular: 'Webinar', plural: 'Webinars' },
  reports: { idField: 'report_id', singular: 'Report', plural: 'Reports' },
  specialty_guides: { idField: 'guide_id', singular: 'Specialty Guide', plural: 'Specialty Guides' },
} as const;

export type ContentType = keyof typeof CONTENT_TYPES;
export type IdField<Type extends ContentType = ContentType> = (typeof CONTENT_TYPES)[Type]['idField'];

export const contentTypes = Object.keys(CONTENT_TYPES) as [ContentType, ...ContentType[]];

/** The kinds that take place at a time. */
export const SCHEDULED_TYPES: ContentType[] = ['events', 'webinars'];

export function isScheduled(type: ContentType | undefined): boolean {
  return type !== undefined && SCHEDULED_TYPES.includes(type);
}

/** The path of one item, such as `events/{event_id}`. */
export type ItemPath<Type extends ContentType = ContentType> = { [T in Type]: `${T}/{${IdField<T>}}` }[Type];

export function itemPath<Type extends ContentType>(type: Type): ItemPath<Type> {
  return `${type}/{${CONTENT_TYPES[type].idField}}` as ItemPath<Type>;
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
