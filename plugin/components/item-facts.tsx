import { type ReactNode, useSyncExternalStore } from 'react';
import type { Teaser } from '../../src/api/contract/stream.ts';
import { rich } from '../../src/api/rich.ts';
import { hasTrait } from '../../src/api/type-traits.ts';
import { useT } from '../words.ts';
import { KINDS } from './kinds.ts';

/** The line above a title: the kind of item, unless it is an article, and its first topic. */
export function Kicker({ item, withTopic = true }: { item: Teaser; withTopic?: boolean }): ReactNode {
  const t = useT();
  const [one, , past = one] = KINDS[item.type];
  const name = item.has_ended ? past : one;
  const kind = !hasTrait(item.type, 'general') && t(name);
  const text = [kind, withTopic && item.services[0]].filter(Boolean).join(' · ');
  return text && <p className="kicker">{text}</p>;
}

interface TimeProps {
  at: string;
  until?: string | null;
  format: Intl.DateTimeFormatOptions;
}

/** Making one takes far longer than using it. */
const formatters: Record<string, Intl.DateTimeFormat> = {};

function Time({ at, until, format }: TimeProps): ReactNode {
  const { language } = useT();
  const key = language + JSON.stringify(format);
  formatters[key] ??= new Intl.DateTimeFormat(language, format);
  const formatter = formatters[key];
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

const ownZone = new Intl.DateTimeFormat().resolvedOptions().timeZone;
const unchanging = () => (): void => {};

/** Unknown in the server's markup. */
function useOwnZone(): string | undefined {
  return useSyncExternalStore(
    unchanging,
    () => ownZone,
    () => undefined,
  );
}

/** What happens at a venue goes by the clocks there, and the rest by the visitor's. */
function useZone({ time_zone, venue }: Teaser): string {
  const own = useOwnZone();
  return (!venue && own) || time_zone;
}

export function startOf(item: Teaser): string | null {
  return hasTrait(item.type, 'scheduled') ? item.date_and_time : null;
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

/** A moment by the company's clock, which is what an offer goes by. */
export function Moment({ at, zone }: { at: string; zone: string }): ReactNode {
  return <Time at={at} format={{ ...FULL, timeZone: zone }} />;
}

/** The start by the visitor's clock, where that differs from the venue's. */
export function OwnTime({ item }: { item: Teaser }): ReactNode {
  const t = useT();
  const [own, shown] = [useOwnZone(), useZone(item)];
  const at = startOf(item);
  if (!at || !own || item.has_ended) return null;
  const reading = (timeZone: string): string => new Date(at).toLocaleString('en', { timeZone });
  return (
    reading(own) !== reading(shown) && (
      <small className="own-time">
        {rich(t, 'Your time: <time></time>', { time: () => <Time at={at} format={{ ...BRIEF, timeZone: own }} /> })}
      </small>
    )
  );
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
