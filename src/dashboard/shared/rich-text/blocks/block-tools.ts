import { Braces, Hash, Info, Lightbulb, Link, Pencil, Plus, Trash, TriangleAlert } from 'lucide-react';
import { CALLOUT_TONES, isA, type NodeName } from '../../../../api/document/schema.ts';
import { msg } from '../../../../api/messages.ts';
import { t } from '../../../data/language.ts';
import type { Field, Tool } from '../field.ts';
import { blocksAround, goToNote, type Placed, setAttributes } from '../model/nodes.ts';
import { footnoteTools } from './footnotes.ts';
import { formTools } from './forms.tsx';
import { figureTools, galleryTools, videoTools } from './media.ts';
import { askFor } from './questions-dialog.tsx';
import { editAnchor } from './settings.ts';
import { tableTools } from './tables.ts';

const TONES = {
  note: { label: msg('Note'), icon: Info },
  tip: { label: msg('Tip'), icon: Lightbulb },
  warning: { label: msg('Warning'), icon: TriangleAlert },
};

function buttonTools(field: Field, { node, pos }: Placed): Tool[] {
  const run = (): void =>
    askFor(field, {
      title: t('Where the button leads'),
      questions: { href: { label: t('Address'), value: node.attrs.href, isLink: true, isRequired: true } },
      apply: (answers) => setAttributes(field.editor, pos, answers),
    });
  return [{ label: node.attrs.href, icon: Link, isNamed: true, run }];
}

function codeTools(field: Field, { node: { attrs }, pos }: Placed): Tool[] {
  const check = (name: string): string | undefined =>
    /^[\w+#-]{1,30}$/.test(name) ? undefined : t('Use one word, such as html, js or c++.');
  const run = (): void =>
    askFor(field, {
      title: t('Code'),
      questions: { language: { label: t('Language'), value: attrs.language, check } },
      apply: ({ language }) => setAttributes(field.editor, pos, { language: language.toLowerCase() || null }),
    });
  return [
    {
      label: attrs.language ? t('Language: {name}', { name: attrs.language }) : t('Language'),
      icon: Braces,
      isNamed: true,
      run,
    },
  ];
}

function questionTools({ editor }: Field, { node, pos }: Placed): Tool[] {
  const end = pos + node.nodeSize;
  const next = node.type.createAndFill();
  const run = (): void =>
    void editor
      .chain()
      .insertContentAt(end, next)
      .setTextSelection(end + 2)
      .scrollIntoView()
      .run();
  return [{ label: t('Add a question'), icon: Plus, isNamed: true, run }];
}

const TOOLS: Partial<Record<NodeName, (field: Field, block: Placed) => Tool[]>> = {
  figure: figureTools,
  gallery: galleryTools,
  video: videoTools,
  button: buttonTools,
  form: formTools,
  codeBlock: codeTools,
  question: questionTools,
  table: tableTools,
  footnote: footnoteTools,
  footnoteRef: ({ editor }, { node }) => [
    { label: t('Edit the note'), icon: Pencil, isNamed: true, run: () => goToNote(editor.view, node.attrs.note) },
  ],
  anchor: (field, anchor) => [
    { label: `#${anchor.node.attrs.anchor}`, icon: Hash, isNamed: true, run: () => editAnchor(field, anchor) },
  ],
  callout: ({ editor }, { node, pos }) =>
    CALLOUT_TONES.map((tone) => ({
      ...TONES[tone],
      label: t(TONES[tone].label),
      isNamed: true,
      isPressed: node.attrs.tone === tone,
      run: () => setAttributes(editor, pos, { tone }),
    })),
};

export function deleteBlock({ editor }: Field, { node, pos }: Placed): void {
  editor.view.dispatch(editor.state.tr.deleteRange(pos, pos + node.nodeSize).scrollIntoView());
}

/** The tools of the innermost block at the cursor that has any, and where that block is. */
export function blockToolsOf(field: Field): { pos: number; tools: Tool[] } | undefined {
  const toolsOf = (block: Placed): Tool[] => TOOLS[block.node.type.name as NodeName]?.(field, block) ?? [];
  const [block, outer] = blocksAround(field.editor.state).filter(({ node }) => node.type.name in TOOLS);
  if (!block) return undefined;
  const gallery = outer && isA(outer.node, 'gallery') ? toolsOf(outer) : [];
  const remove = { label: t('Delete'), icon: Trash, run: () => deleteBlock(field, block) };
  return { pos: block.pos, tools: [...toolsOf(block), ...gallery, remove] };
}
