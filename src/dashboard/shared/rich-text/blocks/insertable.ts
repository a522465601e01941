import { createTable } from '@tiptap/extension-table';
import type { Node, Schema } from '@tiptap/pm/model';
import { Selection } from '@tiptap/pm/state';
import type { ChainedCommands } from '@tiptap/react';
import {
  Hash,
  Heading2,
  Heading3,
  Heading4,
  Info,
  Link,
  List,
  ListOrdered,
  MessageCircleQuestion,
  Minus,
  MousePointerClick,
  SquareCode,
  Table,
  TextQuote,
} from 'lucide-react';
import { msg } from '../../../../api/messages.ts';
import { t } from '../../../data/language.ts';
import type { Field, Insertable } from '../field.ts';
import { editLink } from '../links/edit-link.ts';
import { addBlock, writeOnAt } from '../model/nodes.ts';
import { FOOTNOTE } from './footnotes.ts';
import { CONTACT_BLOCKS } from './forms.tsx';
import { MEDIA_BLOCKS } from './media.ts';
import { askFor } from './questions-dialog.tsx';
import { editAnchor } from './settings.ts';

/** Changes the line at the cursor. */
const command =
  (run: (chain: ChainedCommands) => ChainedCommands) =>
  ({ editor }: Field): void =>
    void run(editor.chain()).run();

/** Adds a block, and puts the cursor in it unless it is complete. */
const block =
  (make: (schema: Schema) => Node) =>
  ({ editor: { state, view } }: Field): void => {
    const { tr } = state;
    const node = make(state.schema);
    const start = addBlock(tr, node);
    if (node.isLeaf || node.textContent) writeOnAt(tr, start + node.nodeSize);
    else tr.setSelection(Selection.near(tr.doc.resolve(start))).scrollIntoView();
    view.dispatch(tr);
  };

function addButton(field: Field): void {
  askFor(field, {
    title: t('Add button'),
    questions: {
      label: { label: t('Label'), isRequired: true },
      href: { label: t('Address'), isLink: true, isRequired: true },
    },
    apply: ({ label, href }) => block((schema) => schema.node('button', { href }, schema.text(label)))(field),
  });
}

const heading = (label: string, hint: string, level: 2 | 3 | 4, icon: Insertable['icon']): Insertable => ({
  ...{ label, hint, icon, keywords: `h${level} title` },
  insert: command((chain) => chain.setHeading({ level })),
});

/** All that a body can hold, in the order of the menu. */
export const BODY_BLOCKS: Insertable[] = [
  heading(msg('Heading'), msg('Starts a section'), 2, Heading2),
  heading(msg('Subheading'), msg('Starts a part of a section'), 3, Heading3),
  ...MEDIA_BLOCKS,
  {
    label: msg('Bulleted list'),
    hint: msg('Points in any order'),
    icon: List,
    keywords: 'ul',
    insert: command((chain) => chain.toggleBulletList()),
  },
  {
    label: msg('Numbered list'),
    hint: msg('Steps, one after another'),
    icon: ListOrdered,
    keywords: 'ol',
    insert: command((chain) => chain.toggleOrderedList()),
  },
  {
    label: msg('Quote'),
    hint: msg('Someone else’s words'),
    icon: TextQuote,
    keywords: 'blockquote',
    insert: command((chain) => chain.setBlockquote()),
  },
  {
    label: msg('Callout'),
    hint: msg('A note, a tip or a warning'),
    icon: Info,
    keywords: 'box aside note tip warning',
    insert: block((schema) => schema.node('callout', null, schema.node('paragraph'))),
  },
  {
    label: msg('Button'),
    hint: msg('A link that stands out'),
    icon: MousePointerClick,
    keywords: 'cta action',
    insert: addButton,
  },
  ...CONTACT_BLOCKS,
  {
    label: msg('Question and answer'),
    hint: msg('Readers unfold the answer'),
    icon: MessageCircleQuestion,
    keywords: 'faq toggle accordion details',
    insert: block((schema) => schema.node('question', null, [schema.node('questionTitle'), schema.node('paragraph')])),
  },
  {
    label: msg('Table'),
    hint: msg('Rows and columns'),
    icon: Table,
    insert: block((schema) => createTable(schema, 3, 3, true)),
  },
  {
    label: msg('Code'),
    hint: msg('Shown exactly as typed'),
    icon: SquareCode,
    keywords: 'pre',
    insert: block((schema) => schema.node('codeBlock')),
  },
  {
    label: msg('Divider'),
    hint: msg('A line between parts'),
    icon: Minus,
    keywords: 'hr rule',
    insert: block((schema) => schema.node('horizontalRule')),
  },
  { label: msg('Link'), hint: msg('To an item, a heading or a site'), icon: Link, keywords: 'url', insert: editLink },
  FOOTNOTE,
  {
    label: msg('Anchor'),
    hint: msg('A place that links can jump to'),
    icon: Hash,
    keywords: 'bookmark id',
    insert: (field) => editAnchor(field),
  },
  heading(msg('Small heading'), msg('Below a subheading'), 4, Heading4),
];

const ONLY_FOR_PAGES = ['Gallery', 'Form', 'Question and answer', 'Anchor'];

/** Those that work in a mail as they do in the editor. */
export const MAIL_BLOCKS: Insertable[] = BODY_BLOCKS.filter(({ label }) => !ONLY_FOR_PAGES.includes(label));
