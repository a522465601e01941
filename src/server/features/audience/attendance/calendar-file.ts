import ical, { ICalAttendeeStatus, ICalCalendarMethod, ICalEventStatus } from 'ical-generator';
import { asciiSpelling } from '../../../../api/contract/email.ts';
import { HOUR } from '../../../platform/clock.ts';
import { t } from '../../../platform/languages/current.ts';
import type { Mail } from '../../../platform/mail/mailer.ts';
import type { Platform } from '../../../platform/platform.ts';
import type { Company } from '../../companies/index.ts';
import type { SignUp } from '../tables.ts';

/** What a calendar shows for an event without an end. */
const USUAL_LENGTH = HOUR;

interface CalendarEntry extends Pick<SignUp, 'id' | 'sequence' | 'told'> {
  attendee: string;
  method: 'REQUEST' | 'CANCEL';
}

/**
 * Calendars apply updates only to invitations from the same organiser, so the organiser is the mail's sender and not
 * the profile's address, which may change. Times are in UTC, which every calendar reads alike.
 */
export function calendarFile(platform: Platform, company: Company, entry: CalendarEntry): Mail['calendar'] {
  const { id, sequence, attendee, method } = entry;
  const { title, url, startsAt, endsAt, venue, joinUrl } = entry.told;
  if (!startsAt) return undefined;
  const isOn = method === 'REQUEST';
  const calendar = ical({ method: ICalCalendarMethod[method], prodId: '//Tributary//Sign-ups//EN' });
  calendar.createEvent({
    id,
    sequence,
    stamp: platform.clock.now(),
    start: new Date(startsAt),
    end: new Date(endsAt ?? Date.parse(startsAt) + USUAL_LENGTH),
    summary: title,
    location: venue || (isOn && joinUrl) || null,
    description: isOn && joinUrl ? t('Join online: {url}', { url: joinUrl }) : null,
    url,
    status: isOn ? ICalEventStatus.CONFIRMED : ICalEventStatus.CANCELLED,
    organizer: { name: asParameter(company.name), email: platform.mailer.usualAddress },
    // Already accepted, with no RSVP: the attendee has signed up, and nobody reads replies.
    attendees: [{ email: asciiSpelling(attendee), status: ICalAttendeeStatus.ACCEPTED, rsvp: false }],
  });
  return { method, content: calendar.toString() };
}

/**
 * The library puts a backslash before quotes and backslashes, which means nothing in a parameter and breaks the line.
 * Quotes get RFC 6868's escape, and a backslash its look-alike.
 */
function asParameter(text: string): string {
  return text.replaceAll('^', '^^').replaceAll('"', "^'").replaceAll('\\', '\u29f5');
}
