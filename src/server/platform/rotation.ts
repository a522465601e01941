import { SECOND } from './clock.ts';

/** Two tabs may refresh at the same moment; the slower one holds a token that was rotated just now. */
const GRACE = 10 * SECOND;

/** Refresh tokens are numbered. A sign-in keeps the newest number, and when the last few were replaced. */
export interface Rotation {
  generation: number;
  rotatedAt: Date[];
}

/** The state after a refresh with token number `presented`, or undefined if a copy of an old token is in use. */
export function rotate({ generation, rotatedAt }: Rotation, presented: number, now: Date): Rotation | undefined {
  const recent = rotatedAt.filter((at) => now.getTime() - at.getTime() <= GRACE);
  if (presented === generation) return { generation: generation + 1, rotatedAt: [...recent, now] };
  return generation - presented <= recent.length ? { generation, rotatedAt: recent } : undefined;
}
