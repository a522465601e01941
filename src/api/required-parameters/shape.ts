import type { Query, RouteKey, UploadField } from '../contract/index.ts';

type RequiredKeys<Shape> = { [Name in keyof Shape]-?: undefined extends Shape[Name] ? never : Name }[keyof Shape];
type RequiredNames<Key extends RouteKey> = RequiredKeys<Query<Key>> | UploadField<Key>;

export type RequiredParameters = {
  [Key in RouteKey as [RequiredNames<Key>] extends [never] ? never : Key]: Record<RequiredNames<Key>, true>;
};

export const company = { company_name: true } as const;
export const image = { image_file: true } as const;
