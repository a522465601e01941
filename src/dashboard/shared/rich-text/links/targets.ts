import type { Node } from '@tiptap/pm/model';
import type { Editor } from '@tiptap/react';
import { isA } from '../../../../api/document/schema.ts';
import { slugOf } from '../../../../api/slugs.ts';
import { t } from '../../../data/language.ts';
import { anchorsIn, freeAnchor, placesOf, setAttributes } from '../model/nodes.ts';

export interface Target {
  title: string;
  kind: string;
  href: string;
}

/** The headings and anchors of a body. A heading without an anchor is offered under the one that it would get. */
export function targetsIn(doc: Node): (Target & { pos: number; anchor: string })[] {
  const taken = anchorsIn(doc);
  const isTarget = (node: Node): boolean =>
    isA(node, 'heading') ? node.textContent !== '' : node.attrs.anchor && !isA(node, 'footnote');
  return placesOf(doc, isTarget).map(({ node, pos }) => {
    // The stream names a bare heading in the same way, so links to it from elsewhere keep working.
    const anchor: string = node.attrs.anchor ?? freeAnchor(taken, `section-${slugOf(node.textContent, 'untitled')}`);
    taken.add(anchor);
    const [title, kind] = isA(node, 'heading') ? [node.textContent, t('Heading')] : [`#${anchor}`, t('Anchor')];
    return { title, kind, href: `#${anchor}`, pos, anchor };
  });
}

/** Gives the heading that `href` means its anchor. */
export function anchorTargetOf(editor: Editor, href: string | null): void {
  const target = targetsIn(editor.state.doc).find((each) => each.href === href);
  if (target) setAttributes(editor, target.pos, { anchor: target.anchor });
}
