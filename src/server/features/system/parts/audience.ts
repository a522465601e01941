import type { Part } from './part.ts';

export const AUDIENCE_PARTS: Part[] = [];
