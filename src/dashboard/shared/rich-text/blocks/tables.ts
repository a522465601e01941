import type { ChainedCommands } from '@tiptap/react';
import { Columns3, Rows3 } from 'lucide-react';
import { msg } from '../../../../api/messages.ts';
import { t } from '../../../data/language.ts';
import type { MenuItem } from '../../../ui/overlays/menu.tsx';
import type { Field, Tool } from '../field.ts';
import type { Placed } from '../model/nodes.ts';
import { captionTool } from './settings.ts';

type Commands = Record<string, (chain: ChainedCommands) => ChainedCommands>;

const ROW: Commands = {
  [msg('Add a row above')]: (chain) => chain.addRowBefore(),
  [msg('Add a row below')]: (chain) => chain.addRowAfter(),
  [msg('Header row on or off')]: (chain) => chain.toggleHeaderRow(),
  [msg('Merge cells')]: (chain) => chain.mergeCells(),
  [msg('Split cell')]: (chain) => chain.splitCell(),
  [msg('Delete row')]: (chain) => chain.deleteRow(),
};

const COLUMN: Commands = {
  [msg('Add a column before')]: (chain) => chain.addColumnBefore(),
  [msg('Add a column after')]: (chain) => chain.addColumnAfter(),
  [msg('Header column on or off')]: (chain) => chain.toggleHeaderColumn(),
  [msg('Delete column')]: (chain) => chain.deleteColumn(),
};

export function tableTools(field: Field, table: Placed): Tool[] {
  const { editor } = field;
  const menuOf = (commands: Commands): MenuItem[] =>
    Object.entries(commands)
      .filter(([, run]) => run(editor.can().chain()).run())
      .map(([label, run]) => ({ label: t(label), onSelect: () => void run(editor.chain()).run() }));
  return [
    { label: t('Row'), icon: Rows3, isNamed: true, menu: menuOf(ROW) },
    { label: t('Column'), icon: Columns3, isNamed: true, menu: menuOf(COLUMN) },
    captionTool(field, table, t('Table caption')),
  ];
}
