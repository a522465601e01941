import type { ChainedCommands } from '@tiptap/react';
import { t } from '../../../data/language.ts';
import { askFor } from '../blocks/questions-dialog.tsx';
import type { Field } from '../field.ts';

/** Links the selected words, changes the link at the cursor, or adds one with words of its own. */
export function editLink(field: Field): void {
  const { editor } = field;
  const current = editor.getAttributes('link');
  const needsWords = !current.href && editor.state.selection.empty;
  const chain = (): ChainedCommands => editor.chain().extendMarkRange('link').setMeta('preventAutolink', true);

  askFor(field, {
    title: current.href ? t('Edit link') : t('Add link'),
    questions: { href: { label: t('Address'), value: current.href, isLink: true, isRequired: true } },
    remove: current.href && { label: t('Remove link'), run: () => chain().unsetMark('link').run() },
    apply({ href }, words) {
      const link = { type: 'link', attrs: { href } };
      if (needsWords)
        chain()
          .insertContent({ type: 'text', text: words, marks: [link] })
          .run();
      else chain().setMark('link', link.attrs).run();
    },
  });
}
