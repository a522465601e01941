import { and, count, desc, eq, getTableColumns, gt, inArray, isNotNull, type SQL } from 'drizzle-orm';
import type { Reply } from '../../../api/contract/index.ts';
import type { Subscriber, SubscriberFilter } from '../../../api/contract/subscribers.ts';
import { msg } from '../../../api/messages.ts';
import { joinTags } from '../../../api/tags.ts';
import type { Staff } from '../../http/caller.ts';
import { csvFile, type Download, defineDownload } from '../../http/downloads.ts';
import { conflict, invalidField, notFound } from '../../http/errors.ts';
import type { Window } from '../../http/paging.ts';
import { only } from '../../platform/database/database.ts';
import { localDay } from '../../platform/days.ts';
import { catalogues } from '../../platform/languages/catalogues.ts';
import { inLanguage, STAFF_LANGUAGE, t } from '../../platform/languages/current.ts';
import type { Platform } from '../../platform/platform.ts';
import {
  type Contact,
  changeContact,
  contacts,
  ensureContact,
  eraseContact,
  erasedOptOuts,
  hasTag,
  isFoundBy,
  SUBSCRIPTION_WORDS,
  setSubscription,
  tagAddresses,
  tagNamesColumn,
} from '../audience/index.ts';
import { type Company, companies, companyOf, visibleTo, withCompanyLock } from '../companies/index.ts';
import type { ExportWords } from './import/own-export.ts';

type Filter = Omit<SubscriberFilter, 'company_name'>;

type Tagged = Contact & { tags: string[] };

const selectTagged = (platform: Platform) =>
  platform.db.select({ ...getTableColumns(contacts), tags: tagNamesColumn(platform) }).from(contacts);

export async function presentSubscriber(platform: Platform, { id }: Contact): Promise<Subscriber> {
  return subscriberOf(only(await selectTagged(platform).where(eq(contacts.id, id))));
}

function subscriberOf({ id, email, name, tags, subscription, subscriptionChangedAt }: Tagged): Subscriber {
  return {
    id,
    email,
    name,
    tags,
    status: subscription ?? 'pending',
    since: subscriptionChangedAt?.toISOString() ?? null,
  };
}

function matching(platform: Platform, companyId: string, { search, status, tag_id }: Filter): SQL | undefined {
  return and(
    eq(contacts.companyId, companyId),
    status ? eq(contacts.subscription, status) : isNotNull(contacts.subscription),
    isFoundBy(search),
    tag_id ? hasTag(platform, tag_id) : undefined,
  );
}

/** The tenancy check for one subscriber. In a transaction, it locks the contact. */
export async function subscriberFor({ db }: Platform, staff: Staff, id: string): Promise<Contact> {
  const [found] = await db
    .select({ contact: contacts })
    .from(contacts)
    .innerJoin(companies, eq(companies.id, contacts.companyId))
    .where(and(eq(contacts.id, id), isNotNull(contacts.subscription), visibleTo(staff)))
    .for('no key update', { of: contacts });
  if (!found) throw notFound('Subscriber');
  return found.contact;
}

export async function listSubscribers(
  platform: Platform,
  company: Company,
  filter: Filter,
  { offset, limit }: Window,
): Promise<Reply<'GET newsletter/subscribers'>> {
  const { db } = platform;
  const wanted = matching(platform, company.id, filter);
  const newestFirst = [desc(contacts.createdAt), contacts.email];
  // The page is found first, or the tags would be read for every row that it skips.
  const page = db
    .select({ id: contacts.id })
    .from(contacts)
    .where(wanted)
    .orderBy(...newestFirst)
    .offset(offset)
    .limit(limit);
  const rows = await selectTagged(platform)
    .where(inArray(contacts.id, page))
    .orderBy(...newestFirst);
  const groups = await db
    .select({ status: contacts.subscription, count: count() })
    .from(contacts)
    .where(matching(platform, company.id, {}))
    .groupBy(contacts.subscription);
  return {
    items: rows.map(subscriberOf),
    total_count: await db.$count(contacts, wanted),
    counts: {
      pending: 0,
      subscribed: 0,
      unsubscribed: 0,
      bounced: 0,
      ...Object.fromEntries(groups.map(({ status, count }) => [status, count])),
    },
  };
}

export function addSubscriber(
  platform: Platform,
  company: Company,
  { email, name, tags = [] }: { email: string; name: string; tags?: string[] },
): Promise<Contact> {
  // Tags are made under the company's lock, which is always taken before a contact's.
  return withCompanyLock(platform, company.id, async () => {
    const { contact } = await ensureContact(platform, company, { email, name, source: 'staff' });
    if (contact.subscription === 'bounced')
      throw invalidField(
        'email',
        msg('Mail to this address bounced. If it works again, restore it in the list.'),
        'bounced',
      );
    if (contact.subscription === 'unsubscribed' || (await erasedOptOuts(platform, company.id, [email])).size > 0) {
      throw invalidField(
        'email',
        msg('This person left the newsletter. Only they can subscribe again, on the stream.'),
        'opted_out',
      );
    }
    await tagAddresses(platform, company.id, [{ email, tags }]);
    const named = contact.name || !name ? contact : await changeContact(platform, contact, { name });
    return setSubscription(platform, named, 'subscribed');
  });
}

/** Staff may undo a bounce, which can be out of date, but never the person's own unsubscription. */
export async function restoreSubscriber(platform: Platform, contact: Contact): Promise<Contact> {
  if (contact.subscription === 'unsubscribed' || contact.subscription === 'pending')
    throw conflict('not_bounced', msg('Only an address that bounced can be restored.'));
  return setSubscription(platform, contact, 'subscribed');
}

/** Someone who came to the stream by themselves stays a lead. An opt-out must be remembered, so it is not removed. */
export async function removeSubscriber(platform: Platform, contact: Contact): Promise<void> {
  if (contact.subscription === 'unsubscribed' || contact.subscription === 'bounced')
    throw conflict('opted_out', msg('This address stays on record, so that no import adds it again.'));
  if (!contact.leadSince) await eraseContact(platform, contact.id);
  else await changeContact(platform, contact, { subscription: null, subscriptionChangedAt: platform.clock.now() });
}

const HEADINGS = [msg('Email'), msg('Name'), msg('Status'), msg('Since'), msg('Tags')];

/** In every language, since an export may come back through staff, to another company, or after a change of language. */
export function translatedExports(): ExportWords[] {
  const others = [...catalogues.keys()].filter((language) => language !== STAFF_LANGUAGE);
  return others.map((language) =>
    inLanguage(language, () => ({
      headings: new Map(HEADINGS.map((heading) => [t(heading), heading])),
      statuses: new Map(Object.values(SUBSCRIPTION_WORDS).map((status) => [t(status).toLowerCase(), status])),
    })),
  );
}

export const subscriberExport: Download<Filter & { companyId: string }> = defineDownload(
  'subscribers',
  async (platform, claims) => {
    const company = await companyOf(platform, claims);
    async function* batches(): AsyncGenerator<string[][]> {
      for (let after: string | undefined = ''; after !== undefined; ) {
        const rows: Tagged[] = await selectTagged(platform)
          .where(and(matching(platform, company.id, claims), gt(contacts.email, after)))
          .orderBy(contacts.email)
          .limit(2000);
        yield rows.map(({ email, name, subscription, subscriptionChangedAt: since, tags }) => [
          email,
          name,
          subscription ? t(SUBSCRIPTION_WORDS[subscription]) : '',
          since ? localDay(since, company.timeZone) : '',
          joinTags(tags),
        ]);
        after = rows.at(-1)?.email;
      }
    }
    return csvFile(
      `${company.slug}-subscribers.csv`,
      HEADINGS.map((heading) => t(heading)),
      batches(),
    );
  },
);
