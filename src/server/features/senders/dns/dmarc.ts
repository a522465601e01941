import { msg } from '../../../../api/messages.ts';
import { t } from '../../../platform/languages/current.ts';
import { type Finding, type LookUp, tagsOf } from './records.ts';

const POLICIES: Record<string, string> = {
  none: msg('That is enough for Gmail and Yahoo.'),
  quarantine: msg('Mail that passes neither SPF nor DKIM for this domain goes to spam, so get those right first.'),
  reject: msg('Mail that passes neither SPF nor DKIM for this domain is refused, so get those right first.'),
};
const MOST_LEVELS = 8;

/** A domain without a record of its own has that of the nearest domain above it. */
export async function checkDmarc(lookUp: LookUp, domain: string): Promise<Finding> {
  const labels = domain.split('.');
  const names = labels.slice(0, -1).map((_, index) => `_dmarc.${labels.slice(index).join('.')}`);
  const modest = (name: string): Finding['record'] => ({ name, value: 'v=DMARC1; p=none' });

  for (const name of names.filter((_, index) => index === 0 || names.length - index < MOST_LEVELS)) {
    const found = (await lookUp(name)).filter((record) => /^v\s*=\s*DMARC1\s*(;|$)/.test(record));
    if (!found[0]) continue;
    if (found.length > 1) {
      return {
        found,
        verdict: 'faulty',
        advice: t('{name} has several records, so receivers use none. Keep one.', { name }),
      };
    }
    const tags = tagsOf(found[0]);
    const policy = ((name !== names[0] && tags.get('sp')) || tags.get('p') || '').toLowerCase();
    return Object.hasOwn(POLICIES, policy)
      ? {
          found,
          verdict: 'good',
          advice: `${t('The policy at {name} is “{policy}”.', { name, policy })} ${t(POLICIES[policy] ?? '')}`,
        }
      : {
          found,
          verdict: 'faulty',
          advice: t('The record has no valid policy. Replace it with this one.'),
          record: modest(name),
        };
  }
  const advice = t(
    'Gmail and Yahoo require it of bulk senders. Add this record, which changes nothing for your other mail.',
  );
  return { verdict: 'missing', advice, record: modest(`_dmarc.${domain}`) };
}
