import type { Transaction } from '@tiptap/pm/state';
import { Captions } from 'lucide-react';
import { isAnchorName } from '../../../../api/document/read/anchors.ts';
import { t } from '../../../data/language.ts';
import type { Field, Tool } from '../field.ts';
import { anchorsIn, type Placed, setAttributes } from '../model/nodes.ts';
import { askFor } from './questions-dialog.tsx';

/** For a block whose caption is plain text. */
export function captionTool(field: Field, { node, pos }: Placed, title: string): Tool {
  const questions = { caption: { label: t('Caption'), value: node.attrs.caption } };
  const run = (): void =>
    askFor(field, { title, questions, apply: (answers) => setAttributes(field.editor, pos, answers) });
  return { label: title, icon: Captions, run };
}

/** Names a block or a place in a line, so that links can jump to it. Without `place` it adds one at the cursor. */
export function editAnchor(field: Field, place?: Placed): void {
  const { editor } = field;
  const current: string | null = place?.node.attrs.anchor;
  const nameOf = (typed: string): string => typed.replace(/^#/, '').replaceAll(' ', '-');
  function check(typed: string): string | undefined {
    const name = nameOf(typed);
    if (name !== current && anchorsIn(editor.state.doc).has(name))
      return t('This text has an anchor of that name already.');
    return isAnchorName(name) ? undefined : t('Use between 1 and 200 characters.');
  }

  askFor(field, {
    title: t('Anchor'),
    questions: {
      name: {
        label: t('Name'),
        hint: t('A link to # and this name jumps here.'),
        value: current,
        isRequired: !place || place.node.isInline,
        check,
      },
    },
    apply({ name }) {
      const anchor = nameOf(name) || null;
      if (!place) return void editor.commands.insertContent({ type: 'anchor', attrs: { anchor } });
      setAttributes(editor, place.pos, { anchor });
      if (current && anchor) editor.view.dispatch(relinked(editor.state.tr, `#${current}`, `#${anchor}`));
    },
  });
}

function relinked(tr: Transaction, from: string, to: string): Transaction {
  tr.doc.descendants((node, pos) => {
    if (node.attrs.href === from) tr.setNodeAttribute(pos, 'href', to);
    const link = node.marks.find(({ attrs }) => attrs.href === from);
    if (link) tr.addMark(pos, pos + node.nodeSize, link.type.create({ ...link.attrs, href: to }));
  });
  return tr;
}
