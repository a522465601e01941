import { type ReactNode, useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { Stream } from '../components/stream.tsx';
import { hostAddress } from '../host-address.ts';
import { type LinkAttributes, plainLink, plainNavigation } from '../navigation.ts';
import type { Place } from '../place.ts';
import type { Painted } from '../screen.ts';
import { useViewEvents } from './announce.ts';
import { createJourney } from './journey.ts';
import { useArrival } from './use-arrival.ts';

interface ReaderProps {
  painted: Painted;
  /** The prefix of this element's parameters in the host's address. */
  scope: string;
  /** The element itself, from r2wc. */
  container: HTMLElement;
}

/** Takes over from the server's markup. */
export function Reader(props: ReaderProps): ReactNode {
  const { container, painted } = props;
  useEffect(() => container.setAttribute('hydrated', ''), [container]);
  return painted.hosted ? <HostedStream {...props} /> : <EmbeddedStream {...props} />;
}

/** Links load pages here, since each has its own title and canonical address. */
function HostedStream({ painted, container }: ReaderProps): ReactNode {
  useViewEvents(container, painted.screen);
  useEffect(() => {
    // Most sites refuse to be shown in a frame.
    if (window.top === window) return;
    for (const link of container.querySelectorAll('.prose a')) link.setAttribute('target', '_blank');
  }, [container]);
  return <Stream screen={painted.screen} navigation={plainNavigation(painted)} />;
}

function EmbeddedStream({ painted, scope, container }: ReaderProps): ReactNode {
  const [journey] = useState(() => createJourney(painted, scope));
  const { screen, busy, go, watchHistory } = useStore(journey);
  const leaveFor = useArrival(container, screen);
  useEffect(watchHistory, [watchHistory]);
  useViewEvents(container, screen);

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

  return <Stream screen={screen} busy={busy} navigation={{ ...painted, linkTo, go }} />;
}
