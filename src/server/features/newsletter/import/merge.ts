import { and, eq, sql } from 'drizzle-orm';
import type { ImportReport } from '../../../../api/contract/subscribers.ts';
import { msg } from '../../../../api/messages.ts';
import { t } from '../../../platform/languages/current.ts';
import type { Platform } from '../../../platform/platform.ts';
import {
  type Contact,
  contacts,
  erasedOptOuts,
  importContacts,
  SUBSCRIPTION_WORDS,
  tagAddresses,
} from '../../audience/index.ts';
import type { Company } from '../../companies/index.ts';
import type { List, Person } from './read-list.ts';
import { tagTally } from './tag-tally.ts';

/** A transaction each, so that other requests get their turn. An import that is cut short can simply be repeated. */
const BATCH = 500;
const SAMPLE = 5;

const UNCLEAR = {
  filled: msg('“{column}” is “{value}”, which does not say that they agreed.'),
  empty: msg('“{column}” is empty, which does not say that they agreed.'),
};
const KEPT = {
  filled: msg('“{column}” is “{value}”, so they are kept as {status}.'),
  empty: msg('“{column}” is empty, so they are kept as {status}.'),
};
const EARLIER = {
  unsubscribed: msg('They left the newsletter earlier.'),
  bounced: msg('Mail to this address was refused for good.'),
};

const hasLeft = (status: Contact['subscription']): status is keyof typeof EARLIER =>
  status === 'unsubscribed' || status === 'bounced';

export async function importPeople(
  platform: Platform,
  company: Company,
  { people, ...reading }: List,
  { commit, tags: forEveryone = [] }: { commit: boolean; tags?: string[] },
): Promise<ImportReport> {
  const report: ImportReport = {
    committed: commit,
    ...reading,
    added: 0,
    already_subscribed: 0,
    opted_out: 0,
    sample: [],
    tags: [],
    tags_left_out: 0,
  };
  const tally = await tagTally(platform, company, forEveryone);
  for (let start = 0; start < people.length; start += BATCH) {
    const batch = people.slice(start, start + BATCH);
    const tagged = await platform.transaction(async () => {
      const statusOf = await currentStatuses(platform, company, batch);
      const changing = batch.filter((person) => judge(person, statusOf(person), report));
      if (commit && changing.length > 0) await importContacts(platform, company, changing);
      const isOnList = (person: Person): boolean => person.consent === 'subscribed' && !hasLeft(statusOf(person));
      return batch.filter(isOnList).map(({ email, tags }) => ({ email, tags: tally.admit(tags) }));
    });
    if (commit) await platform.transaction(() => tagAddresses(platform, company.id, tagged));
  }
  report.skipped.sort((a, b) => a.row - b.row);
  return { ...report, ...tally.report() };
}

async function currentStatuses(
  platform: Platform,
  company: Company,
  batch: Person[],
): Promise<(person: Person) => Contact['subscription']> {
  const emails = batch.map(({ email }) => email);
  const known = await platform.db
    .select({ email: contacts.email, subscription: contacts.subscription })
    .from(contacts)
    .where(and(eq(contacts.companyId, company.id), sql`${contacts.email} = any(${sql.param(emails)})`));
  const statuses = new Map(known.map(({ email, subscription }) => [email, subscription]));
  const erased = await erasedOptOuts(platform, company.id, emails);
  return ({ email }) => (erased.has(email) ? 'unsubscribed' : (statuses.get(email) ?? null));
}

/** Adds the person to the import report. True if their status will change. */
function judge(
  { row, email, name, consent, because = { column: '', value: '' } }: Person,
  status: Contact['subscription'],
  report: ImportReport,
): boolean {
  const skip = (reason: string): void => void report.skipped.push({ row, value: email, reason });
  if (hasLeft(status)) {
    skip(t(EARLIER[status]));
    return false;
  }
  if (consent === 'unclear') {
    skip(t(UNCLEAR[because.value ? 'filled' : 'empty'], because));
    return false;
  }
  if (consent !== 'subscribed') {
    report.opted_out += 1;
    skip(t(KEPT[because.value ? 'filled' : 'empty'], { ...because, status: t(SUBSCRIPTION_WORDS[consent]) }));
    return true;
  }
  if (status === 'subscribed') {
    report.already_subscribed += 1;
    return false;
  }
  if (report.added++ < SAMPLE) report.sample.push({ email, name });
  return true;
}
