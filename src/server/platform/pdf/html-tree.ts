import sanitizeHtml from 'sanitize-html';

export interface HtmlElement {
  tag: string;
  attributes: Record<string, string>;
  children: HtmlNode[];
}

export type HtmlNode = HtmlElement | string;

const ESCAPED: Record<string, string> = { '&lt;': '<', '&gt;': '>', '&quot;': '"', '&amp;': '&' };

/** Reads HTML with the sanitiser's own parser, so that both see the same document. */
export function parseHtml(html: string): HtmlElement {
  const root: HtmlElement = { tag: 'body', attributes: {}, children: [] };
  const open = [root];
  sanitizeHtml(html, {
    onOpenTag(tag, attributes) {
      const element = { tag, attributes: { ...attributes }, children: [] };
      open.at(-1)?.children.push(element);
      open.push(element);
    },
    onCloseTag: () => void open.pop(),
    textFilter(text) {
      const { children } = open.at(-1) ?? root;
      // The parser reports an entity as a text of its own, in the middle of a word.
      const before = typeof children.at(-1) === 'string' ? children.pop() : '';
      children.push(before + text.replace(/&(lt|gt|quot|amp);/g, (entity) => ESCAPED[entity] ?? entity));
      return '';
    },
  });
  return root;
}

/** The outermost elements below `node` that have one of the tags. */
export function findAll(node: HtmlElement, ...tags: string[]): HtmlElement[] {
  return node.children.flatMap((child) => {
    if (typeof child === 'string') return [];
    return tags.includes(child.tag) ? [child] : findAll(child, ...tags);
  });
}

export function plainText(node: HtmlNode): string {
  if (typeof node === 'string') return node;
  return node.children.map(plainText).join('') + (['p', 'li', 'br'].includes(node.tag) ? '\n' : '');
}
