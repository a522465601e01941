import type { Role } from './contract/authentication.ts';

export const MAX_POST_PICTURES = 4;

/** The most that X and Instagram take. */
export const MAX_ALT_LENGTH = 1000;

/** The screen of a post of its own, or of an item that is posted again. */
export const socialPostPath = (id: string, role: Role = 'admin'): string => `/${role}/posts/${id}`;
