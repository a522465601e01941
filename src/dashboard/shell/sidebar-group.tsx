import { type ReactNode, useState } from 'react';
import { t } from '../data/language.ts';
import { storage } from '../data/storage.ts';
import { TOP_GROUP } from './navigation.ts';
import styles from './sidebar.module.css';

const OPEN_GROUPS = 'open-groups';
const FOLDED_AT_FIRST = ['Library', 'Agency'];

interface SidebarGroupProps {
  name: string;
  /** It holds the link of the screen that is shown. */
  hasCurrent: boolean;
  children: ReactNode;
}

/** A group that folds, and is remembered so. Going to one of its screens opens it for the visit. */
export function SidebarGroup({ name, hasCurrent, children }: SidebarGroupProps): ReactNode {
  const [pressed, setPressed] = useState<{ hasCurrent: boolean; isOpen: boolean }>();
  if (pressed && pressed.hasCurrent !== hasCurrent) setPressed(undefined);
  if (name === TOP_GROUP) return children;
  const remembered = storage.getJson<Record<string, boolean>>(OPEN_GROUPS);
  const isOpen = pressed?.isOpen ?? (hasCurrent || (remembered[name] ?? !FOLDED_AT_FIRST.includes(name)));

  function toggle(): void {
    storage.set(OPEN_GROUPS, JSON.stringify({ ...storage.getJson(OPEN_GROUPS), [name]: !isOpen }));
    setPressed({ hasCurrent, isOpen: !isOpen });
  }

  return (
    <div>
      <button type="button" className={styles.group} aria-expanded={isOpen} onClick={toggle}>
        {t(name)}
      </button>
      {isOpen && children}
    </div>
  );
}
