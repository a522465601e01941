import type { RequiredParameters } from './shape.ts';

export const stream = {} satisfies Partial<RequiredParameters>;
