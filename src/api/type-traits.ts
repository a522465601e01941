// Apart from the types' descriptors, since this is all that the stream's reading script needs.

/**
 * - `general`: the ordinary kind of item. It carries no label, and its list and its look-up by slug cover all types.
 * - `scheduled`: takes place at a time, and visitors sign up for it. `online` ones have no venue.
 * - `file`: visitors download a PDF of it.
 * - `pages`: has pages and sub-pages.
 * - `claimable`: visitors claim a code for it, between its start and its end.
 */
export type Trait = 'general' | 'scheduled' | 'online' | 'file' | 'pages' | 'claimable';

/** The kinds of content. The key is also the first segment of the kind's routes. */
const TRAITS = {
  articles: ['general'],
  events: ['scheduled'],
  webinars: ['scheduled', 'online'],
  reports: ['file'],
  specialty_guides: ['pages'],
  offers: ['claimable'],
} as const satisfies Record<string, Trait[]>;

export type ContentType = keyof typeof TRAITS;
export type TypeWith<Wanted extends Trait> = {
  [Type in ContentType]: [Extract<(typeof TRAITS)[Type][number], Wanted>] extends [never] ? never : Type;
}[ContentType];

export const contentTypes = Object.keys(TRAITS) as [ContentType, ...ContentType[]];

export function hasTrait<Wanted extends Trait>(type: ContentType | undefined, trait: Wanted): type is TypeWith<Wanted> {
  return type !== undefined && TRAITS[type].some((own) => own === trait);
}

export function typesWith<Wanted extends Trait>(trait: Wanted): TypeWith<Wanted>[] {
  return contentTypes.filter((type) => hasTrait(type, trait));
}

export function typesWithout<Unwanted extends Trait>(
  ...traits: Unwanted[]
): Exclude<ContentType, TypeWith<Unwanted>>[] {
  const found = contentTypes.filter((type) => !traits.some((trait) => hasTrait(type, trait)));
  return found as Exclude<ContentType, TypeWith<Unwanted>>[];
}
