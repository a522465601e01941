import { company, type RequiredParameters } from './shape.ts';

export const generation = {
  'POST specialty_guides/{guide_id}/pages/{page_id}/generate-content': { prompt: true },
  'GET generation/runs': company,
  'GET generation/checks': { ...company, ids: true },
  'GET generation/settings': company,
} satisfies Partial<RequiredParameters>;
