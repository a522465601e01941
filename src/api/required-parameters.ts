import type { Query, RouteKey, UploadField } from './contract/index.ts';

type RequiredKeys<Shape> = { [Name in keyof Shape]-?: undefined extends Shape[Name] ? never : Name }[keyof Shape];
type RequiredNames<Key extends RouteKey> = RequiredKeys<Query<Key>> | UploadField<Key>;

type RequiredParameters = {
  [Key in RouteKey as [RequiredNames<Key>] extends [never] ? never : Key]: Record<RequiredNames<Key>, true>;
};

const company = { company_name: true } as const;
const image = { image_file: true } as const;

/**
 * The query parameters and files that each call needs; path parameters are read from the path.
 * The type makes a missing or surplus entry a compile error.
 */
export const requiredParameters: RequiredParameters = {
  'GET articles/': company,
  'GET articles/article-counts': company,
  'GET events/': company,
  'GET webinars/': company,
  'GET reports/': company,
  'GET specialty_guides/': company,
  'PATCH articles/{article_id}/upload-image': image,
  'PATCH events/{event_id}/upload-image': image,
  'PATCH webinars/{webinar_id}/upload-image': image,
  'PATCH reports/{report_id}/upload-image': image,
  'PATCH specialty_guides/{guide_id}/upload-image': image,
};
