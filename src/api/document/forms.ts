import type { Node } from 'prosemirror-model';
import { formAnchor } from '../forms.ts';
import type { Translate } from '../messages.ts';
import { mapNodes } from './nodes.ts';
import { FORM_LABEL, isA, schema } from './schema.ts';

/** For where no form can be filled in: each becomes a button that leads to it on the item's page at `url`. */
export function withFormsAsButtons(t: Translate, doc: Node, url: string): Node {
  return mapNodes(doc, (node) => {
    if (!isA(node, 'form')) return node;
    const { anchor, form, label } = node.attrs;
    const text = label === FORM_LABEL ? t(FORM_LABEL) : label;
    return schema.node('button', { anchor, href: `${url}#${formAnchor(form)}` }, schema.text(text));
  });
}
