import { createHash } from 'node:crypto';

export interface Random {
  between(min: number, max: number): number;
  /** Both ends included. */
  integer(min: number, max: number): number;
  chance(probability: number): boolean;
  pick<T>(choices: readonly T[]): T;
}

export function seededRandom(seed: string): Random {
  let draws = 0;
  const next = (): number => createHash('sha256').update(`${draws++}:${seed}`).digest().readUInt32BE() / 2 ** 32;
  return {
    between: (min, max) => min + next() * (max - min),
    integer: (min, max) => min + Math.floor(next() * (max - min + 1)),
    chance: (probability) => next() < probability,
    pick: <T>(choices: readonly T[]) => choices[Math.floor(next() * choices.length)] as T,
  };
}
