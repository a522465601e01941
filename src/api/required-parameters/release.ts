import { company, type RequiredParameters } from './shape.ts';

export const release = {
  'GET articles/queue/tally': company,
  'GET articles/queue/calendar': { ...company, month: true },
} satisfies Partial<RequiredParameters>;
