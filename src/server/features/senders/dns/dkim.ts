import { createPublicKey } from 'node:crypto';
import { t } from '../../../platform/languages/current.ts';
import { type Finding, type LookUp, tagsOf } from './records.ts';
import type { Relay } from './relays.ts';

const FEWEST_BITS = 1024;

function faultOf(record: string, name: string): string | undefined {
  const tags = tagsOf(record);
  const key = Buffer.from(tags.get('p') ?? '', 'base64');
  if (key.length === 0) return t('The key at {name} is empty, which means that it was revoked.', { name });
  if (tags.get('k') === 'ed25519')
    return key.length === 32 ? undefined : t('The key at {name} is incomplete.', { name });
  for (const type of ['spki', 'pkcs1'] as const) {
    try {
      const bits = createPublicKey({ key, format: 'der', type }).asymmetricKeyDetails?.modulusLength ?? 0;
      return bits < FEWEST_BITS
        ? t('The key at {name} has only {bits} bits, too few for receivers.', { name, bits })
        : undefined;
    } catch {
      // It may be in the other form.
    }
  }
  return t('The key at {name} cannot be read, and may have been cut off when it was pasted.', { name });
}

export async function checkDkim(lookUp: LookUp, domain: string, relay: Relay, chosen: string): Promise<Finding> {
  const selectors = chosen ? [chosen] : (relay.selectors ?? []);
  const places = selectors.map((selector) => `${selector}._domainkey.${domain}`);
  const keysAt = async (name: string): Promise<{ name: string; record: string; fault?: string }[]> =>
    (await lookUp(name))
      .filter((record) => tagsOf(record).has('p'))
      .map((record) => ({ name, record, fault: faultOf(record, name) }));
  const keys = (await Promise.all(places.map(keysAt))).flat();
  const key = keys.find(({ fault }) => !fault) ?? keys[0];
  const whatToAdd = t('Add the DKIM records that {relay} gives for {domain}; whoever runs this service has them.', {
    relay: t(relay.name),
    domain,
  });
  if (key?.fault) return { found: [key.record], verdict: 'faulty', advice: `${key.fault} ${whatToAdd}` };
  if (key) return { found: [key.record], verdict: 'good', advice: t('A valid key is at {name}.', { name: key.name }) };
  if (chosen)
    return { verdict: 'missing', advice: `${t('There is no key at {name}.', { name: places.join() })} ${whatToAdd}` };
  return {
    verdict: places.length > 0 ? 'missing' : 'unknown',
    advice: `${whatToAdd} ${t('Then enter the name of one as the DKIM selector, so that it can be found.')}`,
  };
}
