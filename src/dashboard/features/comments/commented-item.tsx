import { MessageSquare, MessageSquarePlus } from 'lucide-react';
import { type MouseEvent, type ReactNode, type RefObject, useEffect, useId, useRef, useState } from 'react';
import type { Item } from '../../../api/contract/item.ts';
import type { Passage } from '../../../api/passages.ts';
import { t } from '../../data/language.ts';
import { ItemBody } from '../../shared/items/item-body.tsx';
import { Button } from '../../ui/buttons/button.tsx';
import { Row } from '../../ui/layout/layout.tsx';
import styles from './comments.module.css';
import { useDiscussion } from './discussion.ts';
import { DiscussionProvider } from './discussion-provider.tsx';
import { passageOf, rangesOf } from './page-text.ts';
import { Threads } from './threads.tsx';

/** A phone ends the selection as the finger lands, before the press has become a click. */
const LINGER_MS = 400;

/** An item for reading, with its passages highlighted and its comments below. `children` stand between the two. */
export function CommentedItem({ item, children }: { item: Item; children?: ReactNode }): ReactNode {
  const discussion = useDiscussion(item.id);
  const { query, marks, activeId, choose, comment } = discussion;
  const headingId = useId();
  const text = useRef<HTMLDivElement>(null);
  const ranges = useRef(new Map<string, Range>());
  const selected = useSelectedPassage(text);
  const open = query.data?.items.filter(({ resolved_at }) => !resolved_at) ?? [];

  // After every render, since one may have replaced the text nodes. A browser without highlights still shows the quotes.
  useEffect(() => {
    const body = text.current?.querySelector('article');
    if (!body || marks.length === 0) return;
    const found = rangesOf(
      body,
      marks.map(({ passage }) => passage),
    );
    ranges.current = new Map(marks.flatMap(({ id }, index) => (found[index] ? [[id, found[index]]] : [])));
    const active = activeId && ranges.current.get(activeId);
    CSS.highlights?.set('passage', new Highlight(...ranges.current.values()));
    if (active) CSS.highlights?.set('active-passage', new Highlight(active));
    return () => {
      ranges.current.clear();
      CSS.highlights?.clear();
    };
  });

  function chooseAt({ clientX: x, clientY: y, target }: MouseEvent): void {
    if (!getSelection()?.isCollapsed || (target as Element).closest('a, button')) return;
    const isHit = ({ left, right, top, bottom }: DOMRect): boolean =>
      left <= x && x <= right && top <= y && y <= bottom;
    const [id] = [...ranges.current].find(([, range]) => [...range.getClientRects()].some(isHit)) ?? [];
    if (id) choose(id);
  }

  function reveal(threadId: string): void {
    // A resolved thread's passage is highlighted only by the next render.
    requestAnimationFrame(() =>
      ranges.current.get(threadId)?.startContainer.parentElement?.scrollIntoView({ block: 'center' }),
    );
  }

  return (
    <DiscussionProvider value={discussion}>
      {open.length > 0 && (
        <Row>
          <Button icon={MessageSquare} onClick={() => document.getElementById(headingId)?.scrollIntoView()}>
            {t('Go to {count, plural, one {# open thread} other {# open threads}}', { count: open.length })}
          </Button>
        </Row>
      )}
      <div ref={text} className={styles.text} onClickCapture={chooseAt}>
        <ItemBody {...item} />
        {selected && (
          <div className={styles.offer} style={{ top: selected.top }}>
            <Button
              variant="primary"
              icon={MessageSquarePlus}
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => {
                getSelection()?.removeAllRanges();
                comment(selected.passage);
              }}
            >
              {t('Comment on this')}
            </Button>
          </div>
        )}
      </div>
      {children}
      <section className={styles.below} aria-labelledby={headingId}>
        <h2 id={headingId}>{t('Comments')}</h2>
        <Threads item={item} words={item} onReveal={reveal} />
      </section>
    </DiscussionProvider>
  );
}

/** What is selected in the item, and how far down `frame` the selection ends. */
function useSelectedPassage(frame: RefObject<HTMLElement | null>): { passage: Passage; top: number } | undefined {
  const [selected, setSelected] = useState<{ passage: Passage; top: number }>();
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout>;
    function follow(): void {
      clearTimeout(timer);
      const [body, selection] = [frame.current?.querySelector('article'), getSelection()];
      const range = selection?.isCollapsed === false ? selection.getRangeAt(0) : undefined;
      const passage = body && range && passageOf(body, range);
      if (passage) {
        const { top, bottom } = body.getBoundingClientRect();
        setSelected({ passage, top: Math.min(range.getBoundingClientRect().bottom, bottom) - top });
      } else timer = setTimeout(() => setSelected(undefined), LINGER_MS);
    }
    document.addEventListener('selectionchange', follow);
    return () => {
      clearTimeout(timer);
      document.removeEventListener('selectionchange', follow);
    };
  }, [frame]);
  return selected;
}
