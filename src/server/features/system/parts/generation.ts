import type { Part } from './part.ts';

export const GENERATION_PARTS: Part[] = [];
