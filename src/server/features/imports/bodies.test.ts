import { expect, test } from 'vitest';
import { attachment, ghostJson, OLD_SITE, wordPressXml } from '../../../../tests/support/inputs/blogs.ts';
import { openBlog } from './reading/open-blog.ts';
import { preparePost } from './reading/prepare-post.ts';

async function firstPost(file: string) {
  async function* open() {
    yield Buffer.from(file);
  }
  const blog = await openBlog(open, { siteUrl: OLD_SITE, timeZone: 'UTC' });
  for await (const post of blog.posts) return preparePost(post, blog.url);
}

const firstBody = async (file: string) => (await firstPost(file)).content;

const IMAGE = `<img src="${OLD_SITE}/a.png" alt="A" />`;
const VIDEO = '<figure class="video"><a href="https://vimeo.com/12">Vimeo video</a></figure>';
const QUESTION = '<details><summary>Why?</summary><p>So.</p></details>';
const BUTTON = `<p class="button"><a href="${OLD_SITE}/go">Go</a></p>`;

test.each([
  [
    'One <b>a</b>\nline\n\n<em>Two</em><!--more-->\r\n\r\nThree',
    '<p>One <strong>a</strong><br />line</p><p><em>Two</em></p><p>Three</p>',
  ],
  [
    '[box a="1"]He said [sic] [1][/box] [[gallery]] <code>[a b=c]</code>',
    '<p>He said [sic] [1] [gallery] <code>[a b=c]</code></p>',
  ],
  [
    '[caption]<a href="/a.png"><img src="/a-30x20.png" alt="A"></a> Us[/caption]',
    `<figure>${IMAGE}<figcaption>Us</figcaption></figure>`,
  ],
  ['[gallery ids="9,9"]', `<figure class="gallery"><div>${IMAGE}${IMAGE}</div></figure>`],
  ['[embed]https://vimeo.com/12[/embed]\nhttps://vimeo.com/12', VIDEO + VIDEO],
  ['https://x.example/a?b&amp;c', '<p><a href="https://x.example/a?b&amp;c">https://x.example/a?b&amp;c</a></p>'],
  ['<!-- wp:block {"ref":8} /-->', '<p>Reused</p>'],
  ['<div class="wp-block-button"><a href="/go">Go</a></div>', BUTTON],
  [
    '<div class="schema-faq-section"><strong class="schema-faq-question">Why?</strong><p class="schema-faq-answer">So.</p></div>',
    QUESTION,
  ],
  [
    '<div class="rank-math-faq-item"><h3 class="rank-math-question">Why?</h3><div class="rank-math-answer">So.</div></div>',
    QUESTION,
  ],
  [
    '<p>A<sup class="fn"><a href="#n">1</a></sup></p><!-- wp:footnotes /-->',
    '<p>A<sup class="footnote"><a href="#n">1</a></sup></p><ol class="footnotes"><li id="n"><p>Note</p></li></ol>',
  ],
])('WordPress’s %j', async (body, stored) => {
  const post = { body, meta: { footnotes: '[{"id":"n","content":"Note"}]' } };
  const reused = { id: 8, type: 'wp_block', body: '<p>Reused</p><!-- wp:block {"ref":8} /-->' };
  expect(await firstBody(wordPressXml([post, reused, attachment(9, `${OLD_SITE}/a.png`, { alt: 'A' })]))).toBe(stored);
});

test('uploads whose names end like a size are not taken for each other', async () => {
  const uploads = ['ad-300x250.png', 'ad-728x90.png', 'big-scaled.png'];
  const shown = ['ad-300x250.png', 'ad-300x250-150x150.png', 'ad-728x90.png', 'big-1024x768.png'];
  const body = shown.map((name) => `<img src="/${name}">`).join('');
  const attachments = uploads.map((name, index) => attachment(index + 2, `${OLD_SITE}/${name}`));
  const stored = await firstBody(wordPressXml([{ body }, ...attachments]));
  expect(stored.match(/[\w-]+\.png/g)).toEqual([uploads[0], ...uploads]);
});

test.each([
  [{ meta: { _jetpack_newsletter_access: 'paid_subscribers' } }, true],
  [{ meta: { _members_access_role: 'subscriber' } }, true],
  [{ meta: { rcp_subscription_level: 'a:1:{i:0;s:1:"2";}' } }, true],
  [{ body: '<p>All</p><!-- wp:jetpack/paywall /--><p>Few</p>' }, true],
  [{ body: '[membership level="1"]Few[/membership]' }, true],
  [{ body: '[wcm_restrict]Few[/wcm_restrict]' }, true],
  [{ meta: { _jetpack_newsletter_access: 'everybody', _wpmem_block: '0', rcp_user_level: 'All' } }, false],
  [{ body: '[team_member]Dana[/team_member] is [private], so type [[restrict]a[/restrict]]' }, false],
])('WordPress’s %j is gated: %s', async (post, gated) => {
  expect(await firstPost(wordPressXml([post]))).toMatchObject({ state: 'published', gated });
});

test.each([{ type: 'memberpressrule' }, { type: 'page', body: '[pmpro_checkout]' }])(
  'with %j in the file, any post may be for members',
  async (entry) => {
    expect(await firstPost(wordPressXml([{}, entry]))).toMatchObject({ state: 'published', gated: true });
  },
);

const lexical = (...children) => ({ lexical: JSON.stringify({ root: { type: 'root', children } }) });
const mobiledoc = {
  markups: [['em']],
  cards: [['markdown', { markdown: '## B' }]],
  sections: [
    [1, 'p', [[0, [0], 1, 'a']]],
    [10, 0],
  ],
};

test.each([
  [{ html: '<div class="kg-button-card"><a class="kg-btn" href="__GHOST_URL__/go">Go</a></div>' }, BUTTON],
  [
    {
      html: '<div class="kg-toggle-card"><h4 class="kg-toggle-heading-text">Why?</h4><div class="kg-toggle-content">So.</div></div>',
    },
    QUESTION,
  ],
  [{ html: '<p>All</p><!--kg-gated-block:begin nonMember:false --><p>Few</p><!--kg-gated-block:end-->' }, '<p>All</p>'],
  [{ mobiledoc: JSON.stringify(mobiledoc) }, '<p><em>a</em></p><h2>B</h2>'],
  [
    lexical({ type: 'paragraph', children: [{ type: 'extended-text', text: '<a', format: 1 }] }),
    '<p><strong>&lt;a</strong></p>',
  ],
  [lexical({ type: 'email', html: 'Dear' }, { type: 'image', src: '__GHOST_URL__/a.png', alt: 'A' }), IMAGE],
])('Ghost’s %j', async (post, stored) => {
  expect(await firstBody(ghostJson([post]))).toBe(stored);
});
