import { createHmac } from 'node:crypto';
import { z } from 'zod';
import { saysAddressIsDead } from '../../../platform/mail/refusals.ts';
import { isSameSecret } from '../../../platform/security/hashes.ts';
import { mustBeRecent, type Notice, notAuthentic, type Provider, readJson, referenceIn, words } from './provider.ts';

const event = z.object({
  event: z.string(),
  severity: words,
  reason: words,
  recipient: words,
  'delivery-status': z.object({ message: words, description: words }).catch({ message: '', description: '' }),
  'user-variables': referenceIn,
});

const call = z.object({
  // Digits of a fixed number, or the end of the time could be passed off as the start of a new token.
  signature: z.object({
    timestamp: z.coerce.string().regex(/^\d{10}$/),
    token: z.string().min(1).max(200),
    signature: words,
  }),
  'event-data': event,
});

/** `suppress-…` means that Mailgun no longer tries the address, whichever company's mail taught it so. */
const NEVER_ARRIVES = ['bounce', 'hardfail', 'suppress-bounce', 'suppress-complaint'];

function kindOf({ event: name, severity, reason }: z.output<typeof event>, reply: string): Notice['kind'] | undefined {
  if (name === 'complained') return 'complaint';
  if (name === 'unsubscribed') return 'opt-out';
  if (name !== 'failed' || severity !== 'permanent') return undefined;
  // Mailgun also calls it permanent when it is blocked, or gives up on a full mailbox.
  return NEVER_ARRIVES.includes(reason) || (reason === 'generic' && saysAddressIsDead(reply)) ? 'bounce' : undefined;
}

export const mailgun: Provider = {
  key: 'mailgun',
  name: 'Mailgun',
  setting: 'MAILGUN_WEBHOOK_KEY',
  async read(platform, { body }) {
    const { signature: signed, 'event-data': data } = readJson(call, body);
    const { timestamp, token, signature } = signed;
    const key = platform.config.settings.MAILGUN_WEBHOOK_KEY ?? '';
    if (
      !isSameSecret(
        signature,
        createHmac('sha256', key)
          .update(timestamp + token)
          .digest('hex'),
      )
    ) {
      throw notAuthentic('The signature does not match MAILGUN_WEBHOOK_KEY.');
    }
    mustBeRecent(platform, timestamp);
    const reason = data['delivery-status'].message || data['delivery-status'].description;
    const kind = kindOf(data, reason);
    // The signature does not cover the event, so each one counts once.
    return { token, notices: kind ? [{ kind, to: data.recipient, reason, reference: data['user-variables'] }] : [] };
  },
};
