import { type ReactNode, useSyncExternalStore } from 'react';
import { isScheduled } from '../../src/api/content-types.ts';
import type { Teaser } from '../../src/api/contract/stream.ts';
import { KINDS } from './kinds.ts';

/** The line above a title: the kind of item, unless it is an article, and its first topic. */
export function Kicker({ item }: { item: Teaser }): ReactNode {
  const kind = item.has_ended ? `Past ${KINDS[item.type]}` : item.type !== 'articles' && KINDS[item.type];
  const text = [kind, item.services[0]].filter(Boolean).join(' · ');
  return text && <p className="kicker">{text}</p>;
}

interface TimeProps {
  at: string;
  until?: string | null;
  format: Intl.DateTimeFormatOptions;
}

function Time({ at, until, format }: TimeProps): ReactNode {
  const formatter = new Intl.DateTimeFormat('en-US', format);
  const text = until ? formatter.formatRange(new Date(at), new Date(until)) : formatter.format(new Date(at));
  return (
    // The server's and the browser's calendars may differ in their punctuation.
    <time dateTime={at} suppressHydrationWarning>
      {text}
    </time>
  );
}

/** A day in the item's own zone, which is the same for every visitor. */
export function Day({ at, zone }: { at: string | null; zone: string }): ReactNode {
  return at && <Time at={at} format={{ dateStyle: 'long', timeZone: zone }} />;
}

const unchanging = () => (): void => {};

/** The item's zone in the server's markup, and the visitor's own from hydration on. */
function useZone({ time_zone }: Teaser): string | undefined {
  return useSyncExternalStore<string | undefined>(
    unchanging,
    () => undefined,
    () => time_zone,
  );
}

export function startOf(item: Teaser): string | null {
  return isScheduled(item.type) ? item.date_and_time : null;
}

const CLOCK = { hour: 'numeric', minute: '2-digit', timeZoneName: 'short' } as const;
const BRIEF = { weekday: 'short', month: 'short', day: 'numeric', ...CLOCK } as const;
const FULL = { weekday: 'long', month: 'long', day: 'numeric', year: 'numeric', ...CLOCK } as const;

/** When an event or webinar takes place. */
export function When({ item, brief }: { item: Teaser; brief?: boolean }): ReactNode {
  const timeZone = useZone(item);
  const at = startOf(item);
  const format = { ...(brief ? BRIEF : FULL), ...(item.has_ended && { year: FULL.year }), timeZone };
  return at && <Time at={at} until={brief ? null : item.ends_at} format={format} />;
}

/** A leaf from a calendar. `When` says the same in words. */
export function DateLeaf({ item }: { item: Teaser }): ReactNode {
  const timeZone = useZone(item);
  const at = startOf(item);
  return (
    at && (
      <span className="leaf" aria-hidden="true">
        <Time at={at} format={{ month: 'short', timeZone }} />
        <Time at={at} format={{ day: 'numeric', timeZone }} />
      </span>
    )
  );
}
