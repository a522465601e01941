import type { Check } from '../check.ts';

export const GENERATION_CHECKS: Check[] = [];
