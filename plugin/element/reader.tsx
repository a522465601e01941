import { type ReactNode, useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { HostedStream } from '../components/hosted-stream.tsx';
import type { LinkTo } from '../components/link-to.ts';
import { Stream } from '../components/stream.tsx';
import { hostAddress } from '../host-address.ts';
import { queryOf } from '../place.ts';
import type { Painted } from '../screen.ts';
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
  const { home, screen } = props.painted;
  return home ? <HostedStream home={home} screen={screen} /> : <EmbeddedStream {...props} />;
}

function EmbeddedStream({ painted, scope, container }: ReaderProps): ReactNode {
  const [journey] = useState(() => createJourney(painted, scope));
  const { screen, busy, go, watchHistory } = useStore(journey);
  const leaveFor = useArrival(container, screen);
  useEffect(watchHistory, [watchHistory]);
  useEffect(() => container.setAttribute('hydrated', ''), [container]);

  const linkTo: LinkTo = (place) => ({
    href: hostAddress(scope, queryOf(place)),
    'data-place': '',
    onClick(event) {
      const opensElsewhere = event.button !== 0 || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
      if (opensElsewhere) return;
      event.preventDefault();
      leaveFor(place);
      go(place);
    },
  });

  return <Stream screen={screen} busy={busy} linkTo={linkTo} />;
}
