import { describe, expect, test } from 'vitest';
import { t } from '../../server/platform/languages/current.ts';
import { countWords, textIn } from './nodes.ts';
import { readDocument } from './read/read.ts';
import { videoAt } from './videos.ts';
import { writeDocument } from './write.ts';

const stored = (html, options) => writeDocument(readDocument(html, options).doc);
const IMAGE = '<img src="https://a.example/a.png" alt="" />';
const VIDEO = 'https://www.youtube.com/watch?v=abcdefghijk';
const note = (id, number) => `<sup class="footnote"><a href="#${id}">${number}</a></sup>`;

test.each([
  '<p>20 m<sup>2</sup> of H<sub>2</sub>O</p>',
  '<p><a href="/a" title="A" rel="nofollow">one <strong>two <em>three</em></strong></a> <code>four</code></p>',
  `<figure><a href="https://a.example">${IMAGE}</a><figcaption>By <a href="/dana">Dana</a></figcaption></figure>`,
  `<figure class="gallery"><div>${IMAGE}<figure>${IMAGE}<figcaption>After</figcaption></figure></div><figcaption>Both</figcaption></figure>`,
  `<figure class="video"><a href="${VIDEO}">Our film</a><figcaption>Two minutes</figcaption></figure>`,
  '<p class="button"><a href="tel:555">Call us</a></p>',
  '<aside class="callout" data-tone="warning"><p>Hot</p></aside>',
  '<details><summary>Does it hurt?</summary><p>No.</p></details>',
  '<pre><code class="language-js">if (a &lt; b)\n  go();\n</code></pre>',
  '<p><a href="#n1">See</a> <a id="here"></a>below</p><ol start="3" type="a"><li id="n1">This<ul><li>and</li></ul></li></ol>',
  '<table><caption>Prices</caption><tbody><tr><th colspan="2" scope="col">All</th></tr><tr><td>A</td><td></td></tr></tbody></table>',
  `<p>Claim${note('a', 1)}</p><ol class="footnotes"><li id="a"><p>Source</p></li></ol>`,
])('%s is stored as it is', (html) => {
  expect(readDocument(html).noticesIn(t)).toEqual([]);
  expect(stored(html)).toBe(html);
});

test.each([
  ['<p style="color:red" onclick="x()">Hi</p>', '<p>Hi</p>'],
  [
    '<h1>Top</h1><h6>Low</h6><p><b>a</b><i>b</i></p><p>&nbsp;</p>',
    '<h2>Top</h2><h4>Low</h4><p><strong>a</strong><em>b</em></p>',
  ],
  ['<p>10<span style="vertical-align:super">6</span></p>', '<p>10<sup>6</sup></p>'],
  [
    '<b style="font-weight:normal"><p>Plain <span style="font-weight:700">bold</span></p></b>',
    '<p>Plain <strong>bold</strong></p>',
  ],
  ['<div>Open Monday</div><div>Closed Friday</div>', '<p>Open Monday</p><p>Closed Friday</p>'],
  ['<dl><dt>Term</dt><dd>Meaning</dd></dl>', '<p><strong>Term</strong></p><p>Meaning</p>'],
  ['<ul><li><p>One</p></li><ul><li>Two', '<ul><li>One<ul><li>Two</li></ul></li></ul>'],
  ['<ol><li value="3">Three</li></ol>', '<ol start="3"><li>Three</li></ol>'],
  [
    '<p><a href="www.example.com">a</a> <a href="//example.com">b</a></p>',
    '<p><a href="https://www.example.com">a</a> <a href="https://example.com">b</a></p>',
  ],
  [
    `<p>Before <a href="/big">${IMAGE}</a> after</p>`,
    `<p>Before</p><figure><a href="/big">${IMAGE}</a></figure><p>after</p>`,
  ],
  ['<img src="data:image/gif;base64,AA" data-src="https://a.example/a.png" width="100%">', IMAGE],
  ['<p>Hi <img class="wp-smiley" src="https://a.example/s.png" alt="🙂"></p>', '<p>Hi 🙂</p>'],
  [
    '<iframe src="//www.youtube.com/embed/abcdefghijk?rel=0" title="YouTube video player"></iframe>',
    `<figure class="video"><a href="${VIDEO}">YouTube video</a></figure>`,
  ],
  ['<div id="theme"><p>a</p></div><h2 id="b">b</h2><h2 id="b">c</h2>', '<p>a</p><h2 id="b">b</h2><h2>c</h2>'],
  ['<a href="#caf%C3%A9">Go</a><div id="café">There</div>', '<p><a href="#caf%C3%A9">Go</a></p><p id="café">There</p>'],
  [
    '<table><tr><td rowspan="9">a</td><td>b</td></tr><tr></tr></table>',
    '<table><tbody><tr><td rowspan="2">a</td><td>b</td></tr><tr><td></td></tr></tbody></table>',
  ],
  [
    '<figure><table><tr><td>a</table><figcaption>From <a href="/b">b</a></figcaption></figure>',
    '<table><tbody><tr><td>a</td></tr></tbody></table><p>From <a href="/b">b</a></p>',
  ],
  [
    `<ol class="footnotes"><li id="a">A</li><li id="b">B</li></ol><p>One${note('b', 7)} two${note('a', 8)}</p>`,
    `<p>One${note('b', 1)} two${note('a', 2)}</p><ol class="footnotes"><li id="b"><p>B</p></li><li id="a"><p>A</p></li></ol>`,
  ],
])('%s is stored as %s', (sent, html) => {
  expect(readDocument(sent).noticesIn(t)).toEqual([]);
  expect(stored(sent)).toBe(html);
});

test.each([
  ['<p>Hi<script>x()</script></p>', '<p>Hi</p>', 'A script was removed'],
  ['<p><a href="java\nscript:x()">a</a></p>', '<p>a</p>', 'became plain text'],
  [
    '<iframe src="https://maps.example/a" title="Our office"></iframe>',
    '<p><a href="https://maps.example/a">Our office</a></p>',
    'from maps.example became a link',
  ],
  [
    '<audio><source src="https://a.example/a.mp3">Too old</audio>',
    '<p><a href="https://a.example/a.mp3">https://a.example/a.mp3</a></p>',
    'A sound recording',
  ],
  ['<img src="file:///a.png" alt="Our van">', '', 'An image (“Our van”) has no web address'],
  ['<form><label>Name <input></label></form>', '<p>Name</p>', 'fields of a form'],
])('%s becomes %j, and the writer is told', (sent, html, notice) => {
  expect(stored(sent)).toBe(html);
  expect(readDocument(sent).noticesIn(t)).toEqual([expect.stringContaining(notice)]);
});

test('relative addresses are resolved where the page that they came from is known', () => {
  expect(
    stored('<p><a href="../b/">b</a> <a href="#c">c</a></p><img src="/a.png">', { base: 'https://a.example/blog/a/' }),
  ).toBe(`<p><a href="https://a.example/blog/b/">b</a> <a href="#c">c</a></p>${IMAGE}`);
});

test('one long row does not square off thousands of short ones', () => {
  const html = `<table><tr>${'<td>a'.repeat(1000)}${'<tr><td>b'.repeat(1000)}</table>`;
  expect(stored(html).length).toBeLessThan(3 * html.length);
});

test('the text of a body keeps blocks apart and words whole', () => {
  const { doc } = readDocument(
    `<h2>A &amp;lt; B</h2><ul><li>un<em>broken</em>${note('a', 1)}<br>next</li></ul><ol class="footnotes"><li id="a">Note</li></ol>`,
  );
  expect(textIn(doc)).toBe('A &lt; B\nunbroken\nnext\nNote');
  expect(countWords(doc)).toBe(6);
});

describe('a video’s address', () => {
  test.each([
    ['youtu.be/abcdefghijk?si=x&t=1m30s', `${VIDEO}&t=90`],
    ['https://m.youtube.com/watch?feature=share&v=abcdefghijk', VIDEO],
    ['https://www.youtube.com/shorts/abcdefghijk', VIDEO],
    ['https://www.youtube-nocookie.com/embed/abcdefghijk?start=5', `${VIDEO}&t=5`],
    ['https://player.vimeo.com/video/123?h=ab12', 'https://vimeo.com/123/ab12'],
    ['http://vimeo.com/channels/picks/123#t=1m', 'https://vimeo.com/123#t=60s'],
  ])('%s is %s', (address, url) => {
    expect(videoAt(address)?.url).toBe(url);
    expect(videoAt(url)).toEqual(videoAt(address));
  });

  test.each([
    'https://www.youtube.com/@channel',
    'https://www.youtube.com/embed/videoseries?list=a',
    'https://youtube.com.example/watch?v=abcdefghijk',
    'https://vimeo.com/about',
    `See ${VIDEO}`,
  ])('%s is none', (address) => expect(videoAt(address)).toBeUndefined());
});

test('Chinese has a word to two characters, and its punctuation is none', () => {
  expect(countWords(readDocument('<p>你好，世界！面包？</p>').doc)).toBe(3);
});
