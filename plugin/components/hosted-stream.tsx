import type { ReactNode } from 'react';
import { hostedAddress } from '../place.ts';
import type { Screen } from '../screen.ts';
import { Stream } from './stream.tsx';

/** The stream on a hosted page. Its links load pages, since each has its own title and canonical address. */
export function HostedStream({ home, screen }: { home: string; screen: Screen }): ReactNode {
  return <Stream screen={screen} titleTag="h1" linkTo={(place) => ({ href: hostedAddress(home, place) })} />;
}
