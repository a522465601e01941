import { z } from 'zod';
import { msg } from '../../../../api/messages.ts';
import { REFERENCE_HEADER } from '../../../platform/mail/reference.ts';
import { parseJson } from '../../../platform/outbound/request.ts';
import { type Notice, type Provider, words } from './provider.ts';
import { openEnvelope } from './sns.ts';

const recipients = z.array(z.object({ emailAddress: words, diagnosticCode: words })).catch([]);

/** Notifications and the events of a configuration set agree in these fields. */
const message = z.object({
  mail: z.object({ headers: z.array(z.object({ name: words, value: words })).catch([]) }),
  bounce: z.object({ bounceType: words, bouncedRecipients: recipients }).nullish(),
  complaint: z
    .object({ complaintFeedbackType: words, complaintSubType: words, complainedRecipients: recipients })
    .nullish(),
});

/** Reports that come as complaints, though the reader has made none. */
const NO_COMPLAINT = ['not-spam', 'auth-failure'];

function noticesIn({ mail, bounce, complaint }: z.output<typeof message>): Notice[] {
  const reference = mail.headers
    .find(({ name }) => name.toLowerCase() === REFERENCE_HEADER.toLowerCase())
    ?.value.trim();
  const about = (kind: Notice['kind'], people: z.output<typeof recipients>, reason = ''): Notice[] =>
    people.map(({ emailAddress: to, diagnosticCode }) => ({ kind, to, reason: diagnosticCode || reason, reference }));

  if (bounce?.bounceType === 'Permanent') return about('bounce', bounce.bouncedRecipients);
  if (!complaint || NO_COMPLAINT.includes(complaint.complaintFeedbackType)) return [];
  // This copy was never sent. The complaint was about earlier mail, perhaps another company's.
  if (complaint.complaintSubType.endsWith('SuppressionList')) {
    return about(
      'bounce',
      complaint.complainedRecipients,
      msg('The address is on the suppression list at Amazon SES.'),
    );
  }
  return about('complaint', complaint.complainedRecipients);
}

export const ses: Provider = {
  key: 'ses',
  name: 'Amazon SES',
  setting: 'SES_TOPIC_ARN',
  async read(platform, { body }) {
    // A topic also carries other messages, such as SES's own test of it.
    const { data } = message.safeParse(parseJson((await openEnvelope(platform, body)) ?? null));
    return { notices: data ? noticesIn(data) : [] };
  },
};
