import type { RequiredParameters } from './shape.ts';

export const social = {} satisfies Partial<RequiredParameters>;
