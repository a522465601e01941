import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../../../tests/support/scratch.ts';
import { diskFileStore } from './file-store.ts';

test('files are kept by path, and removed with their folder', async () => {
  const files = diskFileStore(scratchFolder());
  await files.put('a/b/one.txt', Buffer.from('One'));
  await files.put('ab/two.txt', Buffer.from('Two'));
  const one = await files.get('a/b/one.txt');
  expect([one.size, await text(one.stream)]).toEqual([3, 'One']);

  await files.remove('a');
  expect(await files.get('a/b/one.txt')).toBeUndefined();
  expect(await text((await files.get('ab/two.txt')).stream)).toBe('Two');
});

test.each(['', '..', '../outside', 'a/../../outside', '/outside', 'a\\..\\b'])('“%s” is no path of the store', (path) =>
  expect(diskFileStore(scratchFolder()).get(path)).rejects.toThrow('is not a path inside the file store'),
);
