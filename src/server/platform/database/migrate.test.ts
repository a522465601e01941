import { expect, test } from 'vitest';
import { shippedMigrations } from './migrate.ts';

/** Add each migration when it is released, and never change a line: databases and backups depend on them. */
const RELEASED = [
  { folderMillis: 1798218294968, hash: 'bb43baff84b56832314442fd91bd54d3e5213c33199e51fa7cc4728bda210801' },
];

test('released migrations are as they were released', () => {
  expect(shippedMigrations().slice(0, RELEASED.length)).toMatchObject(RELEASED);
});
