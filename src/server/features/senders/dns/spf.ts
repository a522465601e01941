import { t } from '../../../platform/languages/current.ts';
import type { Finding, LookUp } from './records.ts';
import type { Relay } from './relays.ts';

/** RFC 7208: a record that needs more look-ups fails. */
const MOST_LOOKUPS = 10;
const NEEDS_LOOKUP = /^[-~?]?(include:|exists:|redirect=|(a|mx|ptr)([:/]|$))/;
const ENDING = /^([-~?]?all$|redirect=)/;

const spfAt = async (lookUp: LookUp, name: string): Promise<string[]> =>
  (await lookUp(name)).filter((record) => /^v=spf1( |$)/i.test(record));

const termsOf = (record: string): string[] =>
  record
    .toLowerCase()
    .split(/\s+/)
    .slice(1)
    .map((term) => term.replace(/^\+/, ''));

/** Receivers read no further than `all`. */
function effective(terms: string[]): string[] {
  const end = terms.findIndex((term) => /^[-~?]?all$/.test(term));
  return end < 0 ? terms : terms.slice(0, end + 1);
}

const lookupsIn = (terms: string[]): number => terms.filter((term) => NEEDS_LOOKUP.test(term)).length;

/** The terms with those of the records that they include, as far as a receiver would follow. */
async function expanded(lookUp: LookUp, record: string): Promise<string[]> {
  const terms = effective(termsOf(record));
  for (const term of terms) {
    const [, name] = /^(?:include:|redirect=)([\w.-]+)$/.exec(term) ?? [];
    if (name && lookupsIn(terms) <= MOST_LOOKUPS)
      terms.push(...effective(termsOf((await spfAt(lookUp, name))[0] ?? '')));
  }
  return terms;
}

/** One record that keeps every sender named so far. */
function merged(records: string[], needed?: string): string {
  const terms = records.flatMap(termsOf);
  const ending = terms.find((term) => ENDING.test(term) && term !== 'all') ?? '~all';
  const senders = new Set([...terms.filter((term) => !ENDING.test(term)), ...(needed ? [needed] : [])]);
  return ['v=spf1', ...senders, ending].join(' ');
}

export async function checkSpf(lookUp: LookUp, domain: string, relay: Relay): Promise<Finding> {
  const found = await spfAt(lookUp, domain);
  const [own] = found;
  const mended = { found, record: { name: domain, value: merged(found, relay.spf) } };
  if (found.length > 1) {
    return {
      ...mended,
      verdict: 'faulty',
      advice: t('A domain may have only one SPF record. Replace them all with this one.'),
    };
  }
  if (own && effective(termsOf(own)).includes('all')) {
    return {
      ...mended,
      verdict: 'faulty',
      advice: t('The record lets anyone send as this domain. Replace it with this one.'),
    };
  }
  const terms = own ? await expanded(lookUp, own) : [];
  if (lookupsIn(terms) > MOST_LOOKUPS) {
    const advice = t(
      'The record needs more than {max} look-ups, so receivers reject it. Remove services that you no longer use.',
      { max: MOST_LOOKUPS },
    );
    return { found, verdict: 'faulty', advice };
  }
  if (!relay.spf) {
    return relay.hasOwnReturnPath
      ? {
          found,
          verdict: 'good',
          advice: t('Nothing to add: {relay} passes SPF under a return address of its own.', { relay: t(relay.name) }),
        }
      : {
          found,
          verdict: 'unknown',
          advice: t(
            'The record must name the mail server. Ask whoever runs this service for its SPF entry (the setting MAIL_SPF).',
          ),
        };
  }
  if (terms.includes(relay.spf))
    return { found, verdict: 'good', advice: t('The record lets {relay} send.', { relay: t(relay.name) }) };
  const advice = own
    ? t('The record does not name {relay}. Replace it with this one; do not add a second.', { relay: t(relay.name) })
    : t('Add this record.');
  return { ...mended, verdict: 'missing', advice };
}
