import { videoAt } from '../../../../api/document/videos.ts';
import { escapeHtml, type HtmlElement, type HtmlNode, isElement, parseHtml } from '../../../../api/html.ts';
import { element, rewrite } from '../reading/markup.ts';
import type { Conversion } from '../reading/post.ts';
import { expandBlocks } from './blocks.ts';
import { field } from './entries.ts';
import { rulesFor } from './rules.ts';
import { expandShortcodes } from './shortcodes.ts';
import type { Site } from './site.ts';

/** Splitting by it puts code at the odd positions. */
const CODE = /(<(?:pre|code|script|style)\b.*?(?:<\/(?:pre|code|script|style)>|$))/is;
const ADDRESS_ALONE = /(?<=^|<p>)[ \t]*(https?:\/\/[^\s<>"]+)[ \t]*(?=$|<\/p>)/gm;
/** Line breaks within these are not the writer's. */
const KEEPS_LINES = /^(pre|script|style|textarea|h[1-6]|[uod]l|table|t(head|body|foot|r))$/;

/** Does to a post's stored text what WordPress does when it shows it. */
export function bodyOf(item: HtmlElement, site: Site, conversion: Conversion): HtmlElement {
  const stored = field(item, 'content:encoded').replace(/\r\n?/g, '\n');
  const withBlocks = expandBlocks(stored, item, site, conversion);
  const html = expandShortcodes(withBlocks, { site, postId: field(item, 'wp:post_id'), notes: conversion.notes })
    .split(CODE)
    .map((part, index) => (index % 2 ? part : withEmbeds(part)))
    .join('');
  const tree = parseHtml(html);
  return rewrite(
    stored.includes('<!-- wp:') ? withLooseParagraphs(tree) : withParagraphs(tree),
    rulesFor(site, conversion),
  );
}

/** WordPress embeds an address that has a line to itself. What is no video, such as a tweet, becomes a link. */
function withEmbeds(html: string): string {
  return html.replace(ADDRESS_ALONE, (_, written: string) => {
    const address = written.replace(/&(amp|#0?38);/g, '&');
    const escaped = escapeHtml(address);
    return videoAt(address) ? `<iframe src="${escaped}"></iframe>` : `<a href="${escaped}">${escaped}</a>`;
  });
}

/** In classic text a blank line ends a paragraph, and any other line break is kept. */
function withParagraphs(parent: HtmlElement): HtmlElement {
  const children = parent.children.flatMap((child, index): HtmlNode | HtmlNode[] => {
    if (isElement(child)) return child.tag === 'pre' ? child : withParagraphs(child);
    return KEEPS_LINES.test(parent.tag) ? child : linesOf(child, parent.children[index - 1]);
  });
  return { ...parent, children };
}

/** Classic text can also lie between blocks. */
function withLooseParagraphs(root: HtmlElement): HtmlElement {
  const children = root.children.flatMap((child, index) =>
    isElement(child) ? child : linesOf(child, root.children[index - 1]),
  );
  return { ...root, children };
}

function linesOf(text: string, before: HtmlNode | undefined): HtmlNode[] {
  const followsBreak = before !== undefined && isElement(before) && before.tag === 'br';
  return text.split(/(\n\s*)/).map((part, index, [first]) => {
    if (index % 2 === 0) return part;
    // The model ends a paragraph at any block, and drops one that is empty.
    if (part.includes('\n', 1)) return element('p');
    return followsBreak && index === 1 && !first?.trim() ? ' ' : element('br');
  });
}
