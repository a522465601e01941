import { msg } from '../../../../api/messages.ts';
import { DAY, HOUR } from '../../../platform/clock.ts';
import { t } from '../../../platform/languages/current.ts';
import { DATE_FORMATS } from '../../../platform/languages/dates.ts';
import type { Platform } from '../../../platform/platform.ts';
import { lasting } from '../../../platform/security/keys.ts';
import { defineToken } from '../../../platform/security/tokens.ts';
import { type Company, itemUrl } from '../../companies/index.ts';
import { endOf, type ItemHead } from '../../content/index.ts';
import { mailAsCompany } from '../contacts/mail.ts';
import { linkWithToken } from '../sign-in/return-address.ts';
import type { Invitation, SignUp } from '../tables.ts';
import { calendarFile } from './calendar-file.ts';

const NEWS = {
  confirmed: { subject: msg('You are signed up: {title}'), text: msg('Your place is booked.') },
  confirmedAgain: {
    subject: msg('You are signed up: {title}'),
    text: msg('This address had a place already, and now has another. If one is enough, cancel this one below.'),
  },
  changed: {
    subject: msg('Changed: {title}'),
    text: msg('The details have changed, and your place is still booked. This is the plan now.'),
  },
  restored: {
    subject: msg('Back on: {title}'),
    text: msg('This is going ahead after all, and your place is still booked.'),
  },
  reminder: { subject: msg('Reminder: {title}'), text: msg('This is coming up soon.') },
  calledOff: { subject: msg('Cancelled: {title}'), text: msg('We are sorry: this will not take place.') },
  withdrawn: { subject: msg('Sign-up cancelled: {title}'), text: msg('You have given your place back.') },
  spareWithdrawn: {
    subject: msg('You still have a place: {title}'),
    text: msg(
      'This address was signed up more than once. The extra place has been given back, and your other one stays.',
    ),
  },
};

export type AttendeeNews = keyof typeof NEWS;

const ENDINGS: AttendeeNews[] = ['calledOff', 'withdrawn', 'spareWithdrawn'];

/** `contactId` and `itemId` find the seat after its sign-up has been merged into another. */
export const cancelToken = defineToken<{ signUpId: string; contactId?: string; itemId?: string | null }>(
  lasting('sign-up cancellation'),
  400 * DAY,
);

export function invitationTo(platform: Platform, company: Company, item: ItemHead): Invitation {
  return {
    title: item.title,
    url: itemUrl(platform, company, item.slug),
    startsAt: item.startsAt?.toISOString() ?? null,
    endsAt: item.endsAt?.toISOString() ?? null,
    timeZone: item.timeZone ?? company.timeZone,
    venue: item.venue,
    joinUrl: item.joinUrl,
    calledOff: false,
  };
}

/**
 * The sign-up columns that record what the attendee was just told. The reminder is due a day ahead, or else an hour.
 */
export function columnsOnceInvited(told: Invitation, now: Date): Pick<SignUp, 'told' | 'toldUntil' | 'remindAt'> {
  const { startsAt, calledOff } = told;
  const reminders = startsAt && !calledOff ? [DAY, HOUR].map((ahead) => new Date(Date.parse(startsAt) - ahead)) : [];
  return { told, toldUntil: endOf(told), remindAt: reminders.find((at) => at > now) ?? null };
}

interface AttendeeMail {
  signUp: SignUp;
  to: string;
  news: AttendeeNews;
  /** What they were told last. */
  formerly?: Invitation;
  /** From `placesInLongSend`, if all attendees are told. */
  place?: number;
}

export async function mailAttendee(platform: Platform, company: Company, mail: AttendeeMail): Promise<void> {
  const { signUp, to, news, formerly, place } = mail;
  const { id: signUpId, contactId, itemId, claimId, told } = signUp;
  const { title, url, venue, joinUrl } = told;
  const isOff = ENDINGS.includes(news);
  // The cancel link for a duplicate seat omits these ids, so that it can never cancel the remaining seat.
  const holder = news !== 'confirmedAgain' && { contactId, itemId };
  const token = await cancelToken.sign(platform, { signUpId, ...holder });
  // If the event no longer has a date, cancel the old calendar entry.
  const entry =
    formerly && !told.startsAt
      ? ({ told: formerly, method: 'CANCEL' } as const)
      : ({ told, method: isOff ? 'CANCEL' : 'REQUEST' } as const);
  await mailAsCompany(platform, company, () => ({
    to,
    claimId,
    place,
    subject: t(NEWS[news].subject, { title }),
    paragraphs: [t(NEWS[news].text)],
    facts: { [t('When')]: spellOutTime(told), [t('Where')]: venue || (joinUrl && t('Online')) },
    calendar: news === 'reminder' ? undefined : calendarFile(platform, company, { ...signUp, ...entry, attendee: to }),
    ...(!isOff && {
      button: joinUrl ? { label: t('Join online'), url: joinUrl } : { label: t('See the details'), url },
      footerLinks: [{ label: t('Cancel my place'), url: linkWithToken(url, company, 'cancel', token) }],
    }),
  }));
}

function spellOutTime({ startsAt, endsAt, timeZone }: Invitation): string {
  if (!startsAt) return t('To be announced');
  const format = new Intl.DateTimeFormat(t.language, { ...DATE_FORMATS.moment, timeZone });
  return format.formatRange(new Date(startsAt), new Date(endsAt ?? startsAt));
}
