import { unescape as decodeLeniently } from 'node:querystring';
import type { Node } from 'prosemirror-model';
import { MAX_LIST_LENGTH } from '../../../../api/contract/fields.ts';
import { imageAddress, mapLinks } from '../../../../api/document/addresses.ts';
import { findNodes, mapNodes, withAttrs } from '../../../../api/document/nodes.ts';
import { oneLine } from '../../../../api/document/read/lines.ts';
import { readDocument } from '../../../../api/document/read/read.ts';
import { isA } from '../../../../api/document/schema.ts';
import { writeDocument } from '../../../../api/document/write.ts';
import { distinct } from '../../../../api/lists.ts';
import { slugOf } from '../../../../api/slugs.ts';
import { t } from '../../../platform/languages/current.ts';
import { sha256 } from '../../../platform/security/hashes.ts';
import type { Conversion, Post, SourcePost } from './post.ts';
import { hostOf } from './values.ts';

const IMAGE_FILE = /\.(jpe?g|png|gif|webp|avif)(\?|$)/i;
const UPLOADED_FILE = /\/wp-content\/uploads\/|\/content\/(files|media)\/|\/s\/[^/]+\.\w+$/;
const MAX_NOTES = 20;

/** Brings a post into the document model, and within the limits of an item's fields. Throws `NestedTooDeep`. */
export function preparePost({ body, ...post }: SourcePost, blogUrl: string): Post {
  const conversion: Conversion = { notes: new Set(post.notes), thumbnails: new Map() };
  const { notes, thumbnails } = conversion;
  const base = [post.addresses[0] ?? '', `${blogUrl}/`].find((address) =>
    /^https?:/.test(URL.parse(address)?.href ?? ''),
  );
  const ownHosts = [hostOf(blogUrl), hostOf(base ?? ''), undefined];

  const read = readDocument(body(conversion), { base });
  for (const notice of read.noticesIn(t)) notes.add(notice);
  const doc = withoutEnlargingLinks(read.doc, ownHosts);
  const links = linksIn(doc).filter((href) => !href.startsWith('#') && ownHosts.includes(hostOf(href)));
  for (const href of links.filter((link) => UPLOADED_FILE.test(link))) {
    notes.add(`It links to a file on the old site, which was not copied: ${href}`);
  }

  function within(limit: number, text: string, what: string): string {
    if (text.length > limit) notes.add(`The ${what} was shortened to ${limit.toLocaleString('en')} characters.`);
    return text.slice(0, limit).trim();
  }
  const title = within(300, oneLine(post.title), 'title');
  if (!title) notes.add('It had no title, so it is called “Untitled”.');
  const content = writeDocument(doc);
  if (!content) notes.add('Its body is empty.');
  const coverSrc = post.cover && imageAddress(post.cover.src, base);
  if (post.cover && !coverSrc) notes.add('Its cover has no web address, and was left out.');

  return {
    ...post,
    key: sha256(post.key).slice(0, 22),
    title: title || 'Untitled',
    slug: slugOf(decodeLeniently(post.slug).replace(/^.*\/(?=.)|\.html?$/g, ''), '') || slugOf(title, 'post'),
    // Squarespace names some authors only by their email address, which must not become a by-line.
    author: post.author && !/\S@\S+\.\S/.test(post.author) ? oneLine(post.author).slice(0, 100) : undefined,
    topics: distinct(post.topics.map((topic) => oneLine(topic).slice(0, 200))).slice(0, MAX_LIST_LENGTH),
    excerpt: within(2000, post.excerpt, 'excerpt'),
    searchTitle: within(200, oneLine(post.searchTitle), 'search title'),
    searchDescription: within(500, oneLine(post.searchDescription), 'search description'),
    cover: coverSrc ? { src: coverSrc, alt: oneLine(post.cover?.alt ?? '').slice(0, 500) } : undefined,
    addresses: post.addresses.filter((address) => address && address.length <= 1000),
    content,
    images: [...new Set(findNodes(doc, 'figure').map(({ attrs }): string => attrs.src))].map((src) => ({
      src,
      thumbnail: imageAddress(thumbnails.get(src) ?? '', base),
    })),
    links,
    notes: [...notes].slice(0, MAX_NOTES).map((note) => note.slice(0, 500)),
  };
}

function linksIn(doc: Node): string[] {
  const found = new Set<string>();
  mapLinks(doc, (href) => {
    found.add(href);
    return href;
  });
  return [...found];
}

/** A picture that links to its own larger file or its attachment page would lead to the old site. */
function withoutEnlargingLinks(doc: Node, ownHosts: (string | undefined)[]): Node {
  return mapNodes(doc, (node) => {
    const { href, src } = node.attrs;
    if (!isA(node, 'figure') || !href || ![...ownHosts, hostOf(src)].includes(hostOf(href))) return node;
    return IMAGE_FILE.test(href) || /attachment_id=|\/attachment\//.test(href) ? withAttrs(node, { href: null }) : node;
  });
}
