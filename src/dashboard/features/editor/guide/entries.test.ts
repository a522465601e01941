import { expect, test } from 'vitest';
import { entriesOf, moved, pagesOf, pathAt, withLevelChanged } from './entries.ts';

/** Capitals are pages, and small letters their sub-pages. */
const entries = [...'AabBCc'].map((id) => ({ id, title: id, content: '', isSubPage: id > 'Z' }));
const spelled = (changed) =>
  changed?.map(({ id, isSubPage }) => id[isSubPage ? 'toLowerCase' : 'toUpperCase']()).join('');

test('the flat list and the tree hold the same guide', () => {
  expect(pagesOf(entries).map(({ sub_pages }) => sub_pages.length)).toEqual([2, 0, 1]);
  expect(entriesOf(pagesOf(entries))).toEqual(entries);
  expect([2, 3].map((index) => pathAt(entries, index))).toEqual(['pages.0.sub_pages.1', 'pages.1']);
});

test.each([
  [0, 1, 'BAabCc'],
  [3, -1, 'BAabCc'],
  [3, 1, 'AabCcB'],
  [2, -1, 'AbaBCc'],
  [2, 1, 'AaBbCc'],
  [0, -1, undefined],
  [1, -1, undefined],
  [4, 1, undefined],
  [5, 1, undefined],
])('moving line %i by %i gives %s', (index, step, expected) => {
  expect(spelled(moved(entries, index, step))).toBe(expected);
});

test('changing a level leaves the other sub-pages with their page', () => {
  expect([0, 1, 3].map((index) => spelled(withLevelChanged(entries, index)))).toEqual([undefined, 'AbABCc', 'AabbCc']);
});
