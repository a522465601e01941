import fc from 'fast-check';
import { parseFragment, serialize } from 'parse5';
import { expect, test } from 'vitest';
import { writeDocument } from '../../src/api/document/write.ts';
import { readSent } from '../../src/server/features/content/bodies/clean.ts';
import { presentHtml } from '../../src/server/features/content/outputs/addresses.ts';
import { pageOf } from '../../src/server/features/content/outputs/page.ts';
import { anyText, runs } from './arbitraries.ts';

const config = { publicUrl: 'https://admin.example', streamUrl: 'https://stream.example' };
const oneOf = (words: string) => fc.constantFrom(...words.split(' '));

const HARMLESS_TAG =
  /^(p|h[2-4]|[uo]l|li|blockquote|pre|[hb]r|fig(ure|caption)|caption|t(able|head|body|foot|[rhd])|a|img|div|aside|details|summary|strong|em|u|s|code|su[bp])$/;
const HARMLESS_ATTRIBUTE =
  /^(href|title|src|srcset|sizes|loading|alt|width|height|start|type|colspan|rowspan|scope|id|class|rel|data-tone|tabindex|role|aria-label)$/;

/** Whatever a browser would find in the HTML that is not known to be harmless. */
function hazardsIn({ tagName, attrs = [], childNodes = [] }) {
  const leadsToScript = ({ name, value }) =>
    /^(href|src)$/.test(name) &&
    URL.canParse(value, config.streamUrl) &&
    !/^(https?|mailto|tel):$/.test(new URL(value, config.streamUrl).protocol);
  return [
    ...(tagName && !HARMLESS_TAG.test(tagName) ? [tagName] : []),
    ...attrs.filter((attribute) => !HARMLESS_ATTRIBUTE.test(attribute.name) || leadsToScript(attribute)),
    ...childNodes.flatMap(hazardsIn),
  ];
}

const tag = oneOf(
  'p a a img img b table td li script SCRIPT style svg math mtext iframe noscript textarea title template xmp select option form plaintext',
);
const scheme = oneOf(
  'javascript: JaVa\tScript: \x01javascript: &#106;avascript: javascript&colon; java&#x0a;script: data:text/html, vbscript: // www. /files/ https://admin.example/files/',
);
const value = fc.tuple(fc.oneof(scheme, anyText), anyText, oneOf('x() /600.webp')).map((parts) => parts.join(''));
const attribute = fc
  .tuple(oneOf('href href src src alt title onerror style srcdoc xlink:href'), fc.constantFrom('"', "'", ''), value)
  .map(([name, quote, text]) => ` ${name}=${quote}${text}${quote}`);
const piece = fc.oneof(
  fc
    .tuple(tag, fc.array(attribute, { maxLength: 3 }), oneOf('> > />'))
    .map(([name, all, end]) => `<${name}${all.join('')}${end}`),
  tag.map((name) => `</${name}>`),
  oneOf('<!-- --> <![CDATA[ <? < &lt;script&gt; <img/src=x/onerror=x()>'),
  anyText,
);

test('the judge knows script when it sees it', () => {
  expect(hazardsIn(parseFragment('<script></script><a href="java\tscript:x()"></a><img onerror=x()>'))).toHaveLength(3);
});

const asStored = (html: string): string => writeDocument(readSent(html, config).doc);

test('sanitised HTML holds no script: as stored, as shown, as a browser rewrites it, and sanitised again', () => {
  const property = fc.property(fc.array(piece, { maxLength: 25, size: 'max' }), (pieces) => {
    const stored = asStored(`<p>${pieces.join('')}`);
    const shown = presentHtml(stored, config);
    const rewritten = serialize(parseFragment(shown));
    for (const html of [
      stored,
      shown,
      pageOf(stored, config).content,
      rewritten,
      asStored(shown),
      asStored(rewritten),
    ]) {
      expect(hazardsIn(parseFragment(html))).toEqual([]);
    }
  });
  fc.assert(property, runs(500));
});
