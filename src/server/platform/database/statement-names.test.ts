import { expect, test } from 'vitest';

/** The module as a process of its own has it, with no names given out. */
const onNode = async (node) => (await import(/* @vite-ignore */ `./statement-names.ts?node=${node}`)).statementName;

test('a name means one statement on all nodes, in whatever order they meet them', async () => {
  const [first, second] = [await onNode('first'), await onNode('second')];
  const [drafts, published] = [first('select drafts'), first('select published')];

  expect(drafts).not.toBe(published);
  expect([second('select published'), second('select drafts')]).toEqual([published, drafts]);
});

test('statements beyond the first 200 get no name, and the others keep theirs', async () => {
  const nameOf = await onNode('busy');
  const names = Array.from({ length: 201 }, (_, number) => nameOf(`select ${number}`));

  expect(names.indexOf(undefined)).toBe(200);
  expect(nameOf('select 0')).toBe(names[0]);
});
