import { and, eq, isNotNull, sql } from 'drizzle-orm';
import { answersInWords } from '../../../../api/forms.ts';
import { joinTags } from '../../../../api/tags.ts';
import type { Platform } from '../../../platform/platform.ts';
import { memberships, users } from '../../accounts/index.ts';
import { claims, contactActivities, contacts, signUps, tagNamesColumn } from '../../audience/index.ts';
import type { Company } from '../../companies/index.ts';
import { items } from '../../content/index.ts';
import { leadNotes } from '../../insights/index.ts';
import { letterClicks, letterLinks, newsletters } from '../../newsletter/index.ts';
import { inBatches } from './batches.ts';
import { ROWS_AT_ONCE, sheet } from './sheet.ts';
import type { Entry } from './zip.ts';

const { name, email } = contacts;

/** Everyone, also those who left the newsletter: whoever takes the list over must know not to mail them. */
export function contactSheet(platform: Platform, company: Company): Entry {
  const { db } = platform;
  const { verifiedAt, consentedAt, consentText, subscription, subscriptionChangedAt, source, leadSince } = contacts;
  const consent = { verifiedAt, consentedAt, consentText, subscription, subscriptionChangedAt };
  const { channel, wonAt, wonValue } = contacts;
  const outcome = {
    channel,
    wonAt,
    wonValue,
    status: sql<string | null>`case when ${leadSince} is not null then ${contacts.leadStatus} end`,
  };
  const rows = inBatches(ROWS_AT_ONCE, { email }, (unread) =>
    db
      .select({
        name,
        email,
        ...consent,
        ...outcome,
        source,
        leadSince,
        createdAt: contacts.createdAt,
        item: items.title,
        tags: tagNamesColumn(platform).mapWith(joinTags),
        heldTags: tagNamesColumn(platform, 'held').mapWith(joinTags),
      })
      .from(contacts)
      .leftJoin(items, eq(items.id, contacts.sourceItemId))
      .where(and(eq(contacts.companyId, company.id), unread)),
  );
  return sheet('people/contacts.csv', rows, {
    Email: 'email',
    Name: 'name',
    Newsletter: 'subscription',
    'Newsletter changed': 'subscriptionChangedAt',
    'Address confirmed': 'verifiedAt',
    'Consent given': 'consentedAt',
    'Consent wording': 'consentText',
    Source: 'source',
    'Came from': 'item',
    'Lead since': 'leadSince',
    Added: 'createdAt',
    'Arrived through': 'channel',
    Status: 'status',
    Won: 'wonAt',
    Value: 'wonValue',
    Tags: 'tags',
    'Unconfirmed tags': 'heldTags',
  });
}

/** The details entered in unverified registrations. */
export function claimSheet({ db }: Platform, company: Company): Entry {
  const { id, name, consentedAt, consentText } = claims;
  const rows = inBatches(ROWS_AT_ONCE, { consentedAt, id }, (unread) =>
    db
      .select({ id, email, name, consentedAt, consentText })
      .from(claims)
      .innerJoin(contacts, eq(contacts.id, claims.contactId))
      .where(and(eq(contacts.companyId, company.id), unread)),
  );
  return sheet('people/unconfirmed.csv', rows, {
    Email: 'email',
    Name: 'name',
    'Consent given': 'consentedAt',
    'Consent wording': 'consentText',
  });
}

export function activitySheet({ db }: Platform, company: Company): Entry {
  const { at, id, kind, itemId, itemTitle } = contactActivities;
  const rows = inBatches(ROWS_AT_ONCE, { at, id }, (unread) =>
    db
      .select({ at, id, email, kind, itemId, itemTitle })
      .from(contactActivities)
      .innerJoin(contacts, eq(contacts.id, contactActivities.contactId))
      .where(and(eq(contactActivities.companyId, company.id), unread)),
  );
  return sheet('people/activity.csv', rows, {
    Time: 'at',
    Email: 'email',
    Activity: 'kind',
    Item: 'itemTitle',
    'Item id': 'itemId',
  });
}

export function clickSheet({ db }: Platform, company: Company): Entry {
  const { linkId, reader, clickedAt } = letterClicks;
  const { letterId, url } = letterLinks;
  const rows = inBatches(ROWS_AT_ONCE, { linkId, reader }, (unread) =>
    db
      .select({ linkId, reader, clickedAt, email, letterId, url, subject: newsletters.subject })
      .from(letterClicks)
      .innerJoin(letterLinks, eq(letterLinks.id, linkId))
      .innerJoin(contacts, eq(contacts.id, letterClicks.contactId))
      .leftJoin(newsletters, eq(newsletters.id, letterId))
      .where(and(eq(letterLinks.companyId, company.id), isNotNull(clickedAt), unread)),
  );
  return sheet('people/clicks.csv', rows, {
    Time: 'clickedAt',
    Email: 'email',
    Link: 'url',
    Newsletter: 'subject',
    'Letter id': 'letterId',
  });
}

export function noteSheet({ db }: Platform, company: Company): Entry {
  const { at, id, text, status } = leadNotes;
  const rows = inBatches(ROWS_AT_ONCE, { at, id }, (unread) =>
    db
      .select({ at, id, email, text, status, author: users.name })
      .from(leadNotes)
      .innerJoin(contacts, eq(contacts.id, leadNotes.contactId))
      .leftJoin(users, eq(users.id, leadNotes.authorId))
      .where(and(eq(contacts.companyId, company.id), unread)),
  );
  return sheet('people/notes.csv', rows, {
    Time: 'at',
    Email: 'email',
    By: 'author',
    Note: 'text',
    'Marked as': 'status',
  });
}

export function attendeeSheet({ db }: Platform, company: Company): Entry {
  const { createdAt, id, itemId, status, told } = signUps;
  const answers = sql`${signUps.answers}`.mapWith(answersInWords);
  // A sign-up outlives its event.
  const title = sql<string>`coalesce(${items.title}, ${told} ->> 'title')`;
  const name = sql<string>`coalesce(${claims.name}, ${contacts.name})`;
  const rows = inBatches(ROWS_AT_ONCE, { createdAt, id }, (unread) =>
    db
      .select({ createdAt, id, itemId, status, name, email, title, answers, startsAt: items.startsAt })
      .from(signUps)
      .innerJoin(contacts, eq(contacts.id, signUps.contactId))
      .leftJoin(claims, eq(claims.id, signUps.claimId))
      .leftJoin(items, eq(items.id, itemId))
      .where(and(eq(signUps.companyId, company.id), unread)),
  );
  return sheet('people/attendees.csv', rows, {
    Event: 'title',
    Starts: 'startsAt',
    Email: 'email',
    Name: 'name',
    Status: 'status',
    'Signed up': 'createdAt',
    'Item id': 'itemId',
    Answers: 'answers',
  });
}

export function clientSheet({ db }: Platform, company: Company): Entry {
  const rows = inBatches(ROWS_AT_ONCE, { email: users.email }, (unread) =>
    db
      .select({ email: users.email, name: users.name, createdAt: users.createdAt })
      .from(memberships)
      .innerJoin(users, eq(users.id, memberships.userId))
      .where(and(eq(memberships.companyId, company.id), unread)),
  );
  return sheet('people/clients.csv', rows, { Email: 'email', Name: 'name', Invited: 'createdAt' });
}
