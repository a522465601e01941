import fc from 'fast-check';
import { parseFragment, serialize } from 'parse5';
import { expect, test } from 'vitest';
import { readDocument } from '../../src/api/document/read/read.ts';
import { writeDocument } from '../../src/api/document/write.ts';
import { parseHtml } from '../../src/api/html.ts';
import { runs } from './arbitraries.ts';
import { anyBody } from './bodies.ts';

const stored = (html) => writeDocument(readDocument(html).doc);

test('any HTML becomes a valid document, which is stored the same when it is sent again', () => {
  const property = fc.property(anyBody, (html) => {
    readDocument(html).doc.check();
    expect(stored(stored(html))).toBe(stored(html));
    expect(readDocument(stored(html)).noticesIn(String)).toEqual([]);
  });
  fc.assert(property, runs(3000));
});

test('a browser reads stored HTML as the model does', () => {
  const property = fc.property(anyBody, (html) => {
    expect(stored(serialize(parseFragment(stored(html))))).toBe(stored(html));
  });
  fc.assert(property, runs(1000));
});

test('no word and no picture is lost', () => {
  const kept = (node) => {
    if (typeof node === 'string') return node.match(/one|two|船/g) ?? [];
    // A footnote's number is the model's to write.
    if (node.attributes.class === 'footnote') return [];
    return node.tag === 'img' ? [node.attributes.src] : node.children.flatMap(kept);
  };
  const property = fc.property(anyBody, (html) => {
    expect(kept(parseHtml(stored(html))).sort()).toEqual(expect.arrayContaining(kept(parseHtml(html))));
    expect(kept(parseHtml(stored(html))).length).toBeGreaterThanOrEqual(kept(parseHtml(html)).length);
  });
  fc.assert(property, runs(2000));
});
