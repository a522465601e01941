import type { RequiredParameters } from './shape.ts';

export const audience = {} satisfies Partial<RequiredParameters>;
