import { CONTENT_TYPES, contentTypes } from '../../../src/api/content-types.ts';
import { pictureFile } from '../../support/pictures.ts';

export const records = Object.fromEntries(
  contentTypes.map((type) => [
    CONTENT_TYPES[type].idField,
    async (tenant) => (await tenant.addItem({ type, action: 'queue' })).id,
  ]),
);

export const values = {
  title: () => 'A title',
  action: () => 'archive',
  items: () => [],
  image_file: () => pictureFile({ width: 40, height: 30 }),
};
