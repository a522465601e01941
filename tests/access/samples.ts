import { CONTENT_TYPES, contentTypes } from '../../src/api/content-types.ts';
import { uniqueName } from '../support/callers.ts';
import { pictureFile } from '../support/pictures.ts';

/**
 * What the walk sends for each required parameter or field, by name. `records` make a record of the tenant
 * and return its id, so a route that takes one must hide it from other tenants; `values` are plain.
 */
export const records = {
  company_name: (tenant) => tenant.company_name,
  ...Object.fromEntries(
    contentTypes.map((type) => [
      CONTENT_TYPES[type].idField,
      async (tenant) => (await tenant.addItem({ type, action: 'queue' })).id,
    ]),
  ),
};

export const values = {
  title: () => 'A title',
  action: () => 'archive',
  items: () => [],
  image_file: () => pictureFile({ width: 40, height: 30 }),
};

/** Where a name means something else on one route. These count as plain values. */
export const exceptions = {
  'POST onboarding_form/create': { company_name: () => uniqueName() },
  'POST authentication/login': { email: () => 'nobody@example.com', password: () => 'wrong' },
};

/** Public routes that take credentials of their own, and so refuse the walk's samples. */
export const checksItsOwnCredentials = ['POST authentication/login', 'POST authentication/refresh_token'];
