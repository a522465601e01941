import type { Editor } from '@tiptap/react';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Translate } from '../../../api/messages.ts';
import type { MenuItem } from '../../ui/overlays/menu.tsx';

/** What the editor's plugins need of the screen around them. */
export interface Host {
  companyName: string;
  /** Few mail programs jump within a mail, so no such links are offered. */
  isMail?: boolean;
  /** Tells the writer what could not be kept or done. */
  tell(notices: string[]): void;
}

/** What menus and blocks work with. */
export interface Field extends Host {
  /** Translates words that are put into the text. */
  forReaders: Translate;
  editor: Editor;
  /** Shows a dialog. Closing it returns the focus to the text. */
  open(dialog: (close: () => void) => ReactNode): void;
}

export interface Tool {
  label: string;
  icon: LucideIcon;
  /** Shows the label beside the icon. */
  isNamed?: boolean;
  isPressed?: boolean;
  run?(): void;
  /** In place of `run`. */
  menu?: MenuItem[];
}

/** An entry of the menu that `/` opens. */
export interface Insertable {
  label: string;
  hint: string;
  icon: LucideIcon;
  /** Other words that find it. */
  keywords?: string;
  insert(field: Field): void;
}
