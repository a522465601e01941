import { CornerLeftUp, Superscript } from 'lucide-react';
import { isA } from '../../../../api/document/schema.ts';
import { msg } from '../../../../api/messages.ts';
import { t } from '../../../data/language.ts';
import type { Field, Insertable, Tool } from '../field.ts';
import { anchorsIn, freeAnchor, goToNote, type Placed, placesOf } from '../model/nodes.ts';
import { notesOf, setNotes } from '../model/tidy.ts';

export const FOOTNOTE: Insertable = {
  label: msg('Footnote'),
  hint: msg('A numbered note at the end'),
  icon: Superscript,
  keywords: 'source reference citation',
  insert({ editor }) {
    const { tr, schema, doc, selection } = editor.state;
    const anchor = freeAnchor(anchorsIn(doc), `note-${notesOf(doc).length + 1}`);
    // The space was only typed to open the menu.
    const from = selection.from - (selection.$from.nodeBefore?.text?.endsWith(' ') ? 1 : 0);
    tr.replaceWith(from, selection.to, schema.node('footnoteRef', { note: anchor }));
    setNotes(tr, [...notesOf(tr.doc), schema.node('footnote', { anchor }, schema.node('paragraph'))]);
    editor.view.dispatch(tr);
    // Only now is the note in its place among the others.
    goToNote(editor.view, anchor);
  },
};

export function footnoteTools({ editor }: Field, { node }: Placed): Tool[] {
  const [ref] = placesOf(editor.state.doc, (each) => isA(each, 'footnoteRef') && each.attrs.note === node.attrs.anchor);
  if (!ref) return [];
  const run = (): void =>
    void editor
      .chain()
      .setTextSelection(ref.pos + 1)
      .scrollIntoView()
      .run();
  return [{ label: t('Back to the text'), icon: CornerLeftUp, isNamed: true, run }];
}
