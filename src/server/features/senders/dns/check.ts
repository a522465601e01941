import type { DnsFinding } from '../../../../api/contract/senders.ts';
import { t } from '../../../platform/languages/current.ts';
import type { Settings } from '../../../platform/settings/settings.ts';
import type { SenderRow } from '../tables.ts';
import { checkDkim } from './dkim.ts';
import { checkDmarc } from './dmarc.ts';
import { type Finding, NoAnswer, textLookUp } from './records.ts';
import { relayOf } from './relays.ts';
import { checkSpf } from './spf.ts';

export function checkDomain(
  settings: Settings,
  { domain, dkimSelector }: Pick<SenderRow, 'domain' | 'dkimSelector'>,
): Promise<DnsFinding[]> {
  const [lookUp, relay] = [textLookUp(settings), relayOf(settings)];
  return Promise.all([
    named('SPF', checkSpf(lookUp, domain, relay)),
    named('DKIM', checkDkim(lookUp, domain, relay, dkimSelector)),
    named('DMARC', checkDmarc(lookUp, domain)),
  ]);
}

/** Silence is not taken for a missing record: someone might then add a second. */
async function named(name: DnsFinding['name'], checking: Promise<Finding>): Promise<DnsFinding> {
  const finding = await checking.catch((error: unknown): Finding => {
    if (!(error instanceof NoAnswer)) throw error;
    return {
      verdict: 'unknown',
      advice: t('DNS gave no answer for {name}. Check again in a while.', { name: error.message }),
    };
  });
  return { name, found: [], record: null, ...finding };
}
