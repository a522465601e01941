import { company, type RequiredParameters } from './shape.ts';

export const insights = {
  'GET leads/': company,
  'GET leads/export': company,
  'GET attendees/': company,
  'GET results/': company,
  'GET results/report': { ...company, month: true },
  'GET results/mail': company,
  'POST stream_plugin/views': company,
} satisfies Partial<RequiredParameters>;
