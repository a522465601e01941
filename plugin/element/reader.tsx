import { type ReactNode, useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { ENGLISH, translator } from '../../src/api/messages.ts';
import { Stream, type StreamProps } from '../components/stream.tsx';
import { hostAddress, readScope } from '../host-address.ts';
import { type LinkAttributes, plainLink, plainNavigation } from '../navigation.ts';
import { type Place, parsePlace, queryOf } from '../place.ts';
import type { Painted } from '../screen.ts';
import { VisitorContext } from '../visitor-context.ts';
import { TranslateContext } from '../words.ts';
import { createRouter } from './router.ts';
import { useArrival } from './use-arrival.ts';
import { useHostHead } from './use-host-head.ts';
import { usePressCount } from './use-press-count.ts';
import { useReadingPosition } from './use-reading-position.ts';
import { useViewCount } from './use-view-count.ts';
import { useViewEvents } from './use-view-events.ts';
import { useVisitorState } from './use-visitor-state.tsx';

interface ReaderProps {
  painted: Painted;
  /** The prefix of this element's parameters in the host's address. */
  scope: string;
  /** The element itself, from r2wc. */
  container: HTMLElement;
}

/** Hydrates the server's markup. */
export function Reader(props: ReaderProps): ReactNode {
  const { container, painted } = props;
  useEffect(() => container.setAttribute('hydrated', ''), [container]);
  const [t] = useState(() => translator(painted.words ?? ENGLISH));
  return (
    <TranslateContext value={t}>
      {painted.hosted ? <HostedStream {...props} /> : <EmbeddedStream {...props} />}
    </TranslateContext>
  );
}

/** On hosted pages links do a full page load, since each page has its own title and canonical URL. */
function HostedStream({ painted, container }: ReaderProps): ReactNode {
  useViewEvents(container, painted.screen);
  const { screen } = painted;
  // Only a gated body loads late. For other screens the browser restores the scroll position itself.
  const isGated = screen.kind === 'item' && screen.item.gated;
  useReadingPosition(container, isGated ? queryOf(screen.place) : undefined, () => true);
  return <VisitedStream {...{ painted, container }} screen={screen} navigation={plainNavigation(painted)} />;
}

function EmbeddedStream({ painted, scope, container }: ReaderProps): ReactNode {
  const [router] = useState(() => createRouter(painted, scope));
  const { screen, busy, go, watchHistory } = useStore(router);
  const leaveFor = useArrival(container, screen);
  const shown = queryOf(screen.place);
  const isAddressed = (): boolean => queryOf(parsePlace(new URLSearchParams(readScope(scope)))) === shown;
  useReadingPosition(container, painted.options.noHistory ? undefined : scope + shown, isAddressed);
  useEffect(watchHistory, [watchHistory]);
  useViewEvents(container, screen);
  useHostHead(painted, screen);

  function linkTo(place: Place): LinkAttributes {
    const link = plainLink(painted, place);
    if (painted.options.linksTo && place.item) return link;
    return {
      ...link,
      href: 'data-place' in link ? hostAddress(scope, link.href) : link.href,
      onClick(event) {
        const opensElsewhere = event.button !== 0 || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
        if (opensElsewhere) return;
        event.preventDefault();
        leaveFor(place);
        go(place);
      },
    };
  }

  return <VisitedStream {...{ painted, container, screen, busy }} navigation={{ ...painted, linkTo, go }} />;
}

/** The stream as this visitor may see it, with any dialog they have opened. */
function VisitedStream({ painted, container, ...stream }: StreamProps & Omit<ReaderProps, 'scope'>): ReactNode {
  const { visitor, screen, dialogs } = useVisitorState(painted, stream.screen, container);
  useViewCount(painted, stream.screen);
  usePressCount(painted, stream.screen, container);
  useEffect(() => {
    if (!painted.hosted || screen.kind !== 'item') return;
    for (const link of container.querySelectorAll('.prose a[href]:not([href^="#"])')) {
      // Most sites refuse to be shown in a frame.
      if (window.top !== window) link.setAttribute('target', '_blank');
      // A gated body of a company without a website comes with its relative links, which must not lead to the dashboard.
      const href = link.getAttribute('href') ?? '';
      if (/^\/(?!\/)/.test(href)) link.setAttribute('href', painted.hosted.base + href);
    }
  }, [painted, container, screen]);
  return (
    <VisitorContext value={visitor}>
      <Stream {...stream} screen={screen} />
      {dialogs}
    </VisitorContext>
  );
}
