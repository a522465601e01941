import { type MouseEvent, memo, type ReactNode, useEffect, useRef } from 'react';
import type { ShownBody, StreamedItem } from '../../src/api/contract/stream.ts';
import { withForms } from '../forms/blocks.ts';
import { useFormScript } from '../forms/use-form-script.ts';
import { useNavigation } from '../navigation.ts';
import { jumpTo, playVideo } from '../prose-actions.ts';
import { useT } from '../words.ts';

/** HTML that the server has sanitised. Rendering it again would drop the reader's selection, and stop a video. */
const Html = memo(function Html({ html }: { html: string }): ReactNode {
  useFormScript(html);
  return <div className="prose" part="body" dir="auto" dangerouslySetInnerHTML={{ __html: html }} />;
});

/** An item's text, below its table of contents if it has one. */
export function Prose({
  content,
  table_of_contents: headings,
  forms = {},
}: ShownBody & Partial<Pick<StreamedItem, 'forms'>>): ReactNode {
  const t = useT();
  const { hosted } = useNavigation();
  const frame = useRef<HTMLDivElement>(null);
  // A browser finds no id in a shadow root, nor in a gated body that comes late. After a reload, the reader's place wins.
  useEffect(() => void (frame.current && scrollY === 0 && jumpTo(frame.current, location.hash)), []);

  function follow(event: MouseEvent<HTMLElement>): void {
    const link = (event.target as Element).closest('a');
    if (!link || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
    const href = link.getAttribute('href') ?? '';
    if (link.dataset.player) {
      event.preventDefault();
      playVideo(link, link.dataset.player);
    } else if (href.startsWith('#') && !hosted) {
      // The host's address stays as it is, since its router may live in the fragment.
      event.preventDefault();
      jumpTo(event.currentTarget, href);
    }
  }

  return (
    // biome-ignore lint/a11y: it only hears the clicks on the links within it, which the Enter key makes too
    <div className="text" ref={frame} onClick={follow} hidden={!content}>
      {headings.length > 0 && (
        <nav className="contents" part="table-of-contents" aria-label={t('On this page')}>
          <p className="label">{t('On this page')}</p>
          <ol>
            {headings.map(({ id, title, depth }) => (
              <li key={id} data-depth={depth}>
                <a href={`#${id}`} dir="auto">
                  {title}
                </a>
              </li>
            ))}
          </ol>
        </nav>
      )}
      <Html html={withForms(content, forms)} />
    </div>
  );
}
