import { MINUTE } from '../../../platform/clock.ts';
import { addDays, localDay, momentOf } from '../../../platform/days.ts';

/** A release that is made a little late still catches a network's time that it was meant to meet. */
const GRACE = 30 * MINUTE;

/** When an item that is released `now` goes to a network that has this time of day, or none. */
export function nextPostingTime(now: Date, time: string | null, zone: string): Date {
  if (!time) return now;
  const today = localDay(now, zone);
  const todays = momentOf(today, time, zone);
  if (todays >= now) return todays;
  return now.getTime() - todays.getTime() <= GRACE ? now : momentOf(addDays(today, 1), time, zone);
}
