import type { Node } from 'prosemirror-model';
import { findAll, type HtmlElement, hasClass, plainText } from '../../html.ts';
import { imageAddress, linkAddress } from '../addresses.ts';
import { withAttrs } from '../nodes.ts';
import { isA, schema } from '../schema.ts';
import { videoAt } from '../videos.ts';
import type { BlockReader } from './context.ts';
import { asLine, asPlainCaption, oneLine } from './lines.ts';
import { linkIn } from './marks.ts';
import { blocksIn, childOf, childrenBut } from './text-blocks.ts';

/** Pages that load images lazily keep the real address in one of the first two. */
const SOURCES = ['data-src', 'data-lazy-src', 'src'];

function sourceOf({ attributes }: HtmlElement, read: (written: string) => string | undefined): string | undefined {
  return [...SOURCES, 'data'].map((name) => read(attributes[name] ?? '')).find(Boolean);
}

export const readImage: BlockReader = (element, context) => {
  const { reading, marks } = context;
  const alt = oneLine(element.attributes.alt ?? '');
  const src = sourceOf(element, (written) => imageAddress(written, reading.base));
  if (!src) {
    reading.notices.push((t) =>
      alt
        ? t('An image (“{alt}”) has no web address, and was left out.', { alt: alt.slice(0, 80) })
        : t('An image has no web address, and was left out.'),
    );
    return [];
  }
  const pixels = (name: string): number | null =>
    Number(/^(\d{1,5})(px)?$/.exec(element.attributes[name] ?? '')?.[1]) || null;
  return [
    schema.nodes.figure.create({ src, alt, width: pixels('width'), height: pixels('height'), href: linkIn(marks) }),
  ];
};

/** A video block, if the address is a video's. */
export function videoBlock(address: string, title = ''): Node | undefined {
  const video = videoAt(address);
  // YouTube gives every frame this title.
  const own = oneLine(title).replace(/^YouTube video player$/, '');
  return video && schema.nodes.video.create({ url: video.url, title: own || `${video.provider} video` });
}

/** Frames and players: a video if the model has its provider, and a link otherwise. */
export const readEmbed: BlockReader = (element, { reading }) => {
  const { tag, attributes } = element;
  const href = [element, ...findAll(element, 'source', 'embed')]
    .map((candidate) => sourceOf(candidate, (written) => linkAddress(written, reading.base)))
    .find((address) => address && /^https?:/i.test(address));
  const video = href && videoBlock(href, attributes.title);
  if (video) return [video];

  if (!href || !URL.canParse(href)) {
    reading.notices.push((t) =>
      t(
        '{tag, select, audio {A sound recording} video {A video file} other {An embedded page}} has no web address, and was left out.',
        { tag },
      ),
    );
    return [];
  }
  reading.notices.push((t) =>
    t(
      '{tag, select, audio {A sound recording} video {A video file} other {An embedded page}} from {site} became a link. Only YouTube and Vimeo play in a body.',
      { tag, site: new URL(href).hostname },
    ),
  );
  return [
    schema.node(
      'paragraph',
      null,
      schema.text(oneLine(attributes.title ?? '') || oneLine(href), [schema.mark('link', { href })]),
    ),
  ];
};

export const readFigure: BlockReader = (element, context) => {
  const captionElement = childOf(element, 'figcaption');
  const video = storedVideo(element, captionElement);
  const blocks = video ? [video] : context.blocksOf(childrenBut(element, captionElement), context);
  const caption = blocksIn(captionElement, { ...context, level: undefined });
  const [first] = blocks;
  const isAlone = first !== undefined && blocks.length === 1;

  if (first && blocks.every((block) => isA(block, 'figure')) && (!isAlone || hasClass(element, 'gallery'))) {
    return withPlainCaption(schema.nodes.gallery.create(null, blocks), caption);
  }
  if (isAlone && isA(first, 'table', 'gallery') && !first.attrs.caption) return withPlainCaption(first, caption);
  if (!isAlone || !isA(first, 'figure', 'video') || first.childCount > 0) return [...blocks, ...caption];
  const { line, rest } = asLine(caption);
  return [first.type.create(first.attrs, line), ...rest];
};

function storedVideo(figure: HtmlElement, caption: HtmlElement | undefined): Node | undefined {
  const link = hasClass(figure, 'video') ? childOf(figure, 'a') : undefined;
  const holdsMore = childrenBut(figure, caption).some(
    (child) => child !== link && (typeof child !== 'string' || child.trim()),
  );
  return link && !holdsMore ? videoBlock(link.attributes.href ?? '', plainText(link)) : undefined;
}

function withPlainCaption(block: Node, captionBlocks: Node[]): Node[] {
  const { caption, rest } = asPlainCaption(captionBlocks);
  return [withAttrs(block, { caption }), ...rest];
}
