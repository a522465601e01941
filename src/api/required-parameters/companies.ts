import type { RequiredParameters } from './shape.ts';

export const companies = {} satisfies Partial<RequiredParameters>;
