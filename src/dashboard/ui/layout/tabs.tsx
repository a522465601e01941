import { type MouseEvent, type ReactNode, useEffect, useRef } from 'react';
import { Link } from 'wouter';
import styles from './tabs.module.css';

export interface Tab {
  href: string;
  label: string;
  /** Shown before the label. */
  mark?: ReactNode;
}

interface TabsProps {
  label: string;
  tabs: readonly Tab[];
  /** The address of the tab that is shown. */
  current: string;
  /** A column on wide screens. */
  upright?: boolean;
  /** Several rows on a phone, where tabs that scroll out of sight would not be found. */
  wraps?: boolean;
  /** Takes over from the links, for a screen that has something to do before it is left. */
  onChoose?: (href: string) => void;
}

/** Links to the parts of one screen, each of which has its own address. */
export function Tabs({ label, tabs, current, upright, wraps, onChoose }: TabsProps): ReactNode {
  const strip = useRef<HTMLElement>(null);

  useEffect(() => {
    const link = strip.current?.querySelector<HTMLElement>(`[href="${current}"]`);
    if (link) strip.current?.scrollTo({ left: link.offsetLeft - (strip.current.clientWidth - link.clientWidth) / 2 });
  }, [current]);

  const choose = (href: string) => (event: MouseEvent) => {
    if (!onChoose) return;
    event.preventDefault();
    onChoose(href);
  };

  return (
    <nav ref={strip} className={styles.tabs} aria-label={label} data-upright={upright} data-wraps={wraps}>
      {tabs.map(({ href, label, mark }) => (
        <Link key={href} href={href} aria-current={href === current ? 'page' : undefined} onClick={choose(href)}>
          {mark}
          {label}
        </Link>
      ))}
    </nav>
  );
}
