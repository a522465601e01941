import type { RequiredParameters } from './shape.ts';

export const insights = {} satisfies Partial<RequiredParameters>;
