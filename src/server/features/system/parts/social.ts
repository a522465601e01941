import type { Part } from './part.ts';

export const SOCIAL_PARTS: Part[] = [];
