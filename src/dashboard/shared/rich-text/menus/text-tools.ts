import type { Editor } from '@tiptap/react';
import {
  Bold,
  Code,
  Ellipsis,
  Heading2,
  Heading3,
  Italic,
  Link,
  List,
  ListOrdered,
  type LucideIcon,
  Strikethrough,
  Subscript,
  Superscript,
  TextQuote,
  Underline,
  Unlink,
} from 'lucide-react';
import type { MarkName } from '../../../../api/document/schema.ts';
import { t } from '../../../data/language.ts';
import type { Field, Tool } from '../field.ts';
import { editLink } from '../links/edit-link.ts';
import { isCaption } from '../model/nodes.ts';

const OPPOSITES: Partial<Record<MarkName, MarkName>> = { subscript: 'superscript', superscript: 'subscript' };

export function toggleFormat(editor: Editor, name: MarkName): boolean {
  const opposite = OPPOSITES[name];
  return (opposite ? editor.chain().unsetMark(opposite) : editor.chain()).toggleMark(name).run();
}

/** What can be done with selected text. */
export function textTools(field: Field): Tool[] {
  const { editor } = field;
  const { doc, selection } = editor.state;
  const format = (label: string, icon: LucideIcon, name: MarkName): Tool => ({
    ...{ label, icon, isPressed: editor.isActive(name) },
    run: () => void toggleFormat(editor, name),
  });
  const emphasis = (icon: LucideIcon, name: 'bold' | 'italic'): Tool =>
    format(t('{name, select, bold {Bold} other {Italic}}', { name }), icon, name);
  const heading = (label: string, icon: LucideIcon, level: 2 | 3): Tool => ({
    ...{ label, icon, isPressed: editor.isActive('heading', { level }) },
    run: () => void editor.commands.toggleHeading({ level }),
  });
  let hasCaption = false;
  doc.nodesBetween(selection.from, selection.to, (node) => {
    hasCaption ||= isCaption(node);
  });

  const blocks = hasCaption
    ? []
    : [
        heading(t('Heading'), Heading2, 2),
        heading(t('Subheading'), Heading3, 3),
        {
          label: t('Quote'),
          icon: TextQuote,
          isPressed: editor.isActive('blockquote'),
          run: () => void editor.commands.toggleBlockquote(),
        },
      ];
  const lists = hasCaption
    ? []
    : [
        { label: t('Bulleted list'), icon: List, run: () => void editor.commands.toggleBulletList() },
        { label: t('Numbered list'), icon: ListOrdered, run: () => void editor.commands.toggleOrderedList() },
      ];
  const toggle = (on: string, off: string, icon: LucideIcon, name: MarkName): Tool =>
    format(editor.isActive(name) ? off : on, icon, name);
  const rarer: Tool[] = [
    toggle(t('Underline'), t('Remove underline'), Underline, 'underline'),
    toggle(t('Strikethrough'), t('Remove strikethrough'), Strikethrough, 'strike'),
    toggle(t('Superscript'), t('Remove superscript'), Superscript, 'superscript'),
    toggle(t('Subscript'), t('Remove subscript'), Subscript, 'subscript'),
    toggle(t('Code'), t('Remove code'), Code, 'code'),
    ...lists,
  ];
  const menu = rarer.map(({ label, icon, run }) => ({ label, icon, onSelect: () => run?.() }));
  return [
    emphasis(Bold, 'bold'),
    emphasis(Italic, 'italic'),
    { label: t('Link'), icon: Link, isPressed: editor.isActive('link'), run: () => editLink(field) },
    ...blocks,
    { label: t('More formats'), icon: Ellipsis, menu },
  ];
}

/** For the link that the cursor is in. */
export function linkTools(field: Field): Tool[] {
  const { editor } = field;
  return [
    { label: editor.getAttributes('link').href, icon: Link, isNamed: true, run: () => editLink(field) },
    { label: t('Remove link'), icon: Unlink, run: () => void editor.commands.unsetLink() },
  ];
}
