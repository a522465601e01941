import type { Check } from '../check.ts';

export const SOCIAL_CHECKS: Check[] = [];
