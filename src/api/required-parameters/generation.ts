import type { RequiredParameters } from './shape.ts';

export const generation = {} satisfies Partial<RequiredParameters>;
