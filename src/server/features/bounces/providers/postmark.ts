import { z } from 'zod';
import { isSameSecret } from '../../../platform/security/hashes.ts';
import { type Notice, notAuthentic, type Provider, readJson, referenceIn, words } from './provider.ts';

const record = z.object({
  RecordType: z.string(),
  Type: words,
  Email: words,
  Details: words,
  Description: words,
  Recipient: words,
  SuppressSending: z.boolean().catch(false),
  SuppressionReason: words,
  Origin: words,
  Metadata: referenceIn,
});

function kindOf(event: z.output<typeof record>): Notice['kind'] | undefined {
  const { RecordType, Type, SuppressSending, SuppressionReason, Origin } = event;
  if (RecordType === 'SpamComplaint' || (RecordType === 'Bounce' && Type === 'SpamComplaint')) return 'complaint';
  if (RecordType === 'Bounce') return Type === 'HardBounce' || Type === 'BadEmailAddress' ? 'bounce' : undefined;
  if (RecordType !== 'SubscriptionChange' || !SuppressSending) return undefined;
  if (SuppressionReason === 'HardBounce') return 'bounce';
  if (SuppressionReason === 'SpamComplaint') return 'complaint';
  return Origin === 'Recipient' ? 'opt-out' : undefined;
}

/** Postmark signs nothing, so it sends a password by Basic authentication, under any user name. */
export const postmark: Provider = {
  key: 'postmark',
  name: 'Postmark',
  setting: 'POSTMARK_WEBHOOK_PASSWORD',
  async read({ config }, { headers, body }) {
    const [, encoded = ''] = /^Basic +(\S+)$/i.exec(headers.authorization ?? '') ?? [];
    const [, password] = /^[^:]*:(.+)$/.exec(Buffer.from(encoded, 'base64').toString()) ?? [];
    if (!password || !isSameSecret(password, config.settings.POSTMARK_WEBHOOK_PASSWORD ?? '')) {
      throw notAuthentic('The password is not POSTMARK_WEBHOOK_PASSWORD.');
    }
    const event = readJson(record, body);
    const kind = kindOf(event);
    const { Email, Recipient, Details, Description, Metadata: reference } = event;
    return { notices: kind ? [{ kind, to: Email || Recipient, reason: Details || Description, reference }] : [] };
  },
};
