import { company, type RequiredParameters } from './shape.ts';

export const newsletter = {
  'GET newsletter/': company,
  'GET newsletter/settings': company,
  'GET newsletter/subscribers': company,
  'GET newsletter/subscribers/export': company,
  'POST newsletter/subscribers/import': { ...company, file: true },
} satisfies Partial<RequiredParameters>;
