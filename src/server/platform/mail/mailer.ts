import addressparser from 'nodemailer/lib/addressparser';
import MailComposer from 'nodemailer/lib/mail-composer';
import type MimeNode from 'nodemailer/lib/mime-node';
import type { Clock } from '../clock.ts';
import type { Config } from '../settings/config.ts';
import { broadcastRoute } from './broadcasts.ts';
import { createOutbox, type Outbox } from './outbox.ts';
import { referenceHeaders } from './reference.ts';
import { smtpSender } from './smtp.ts';
import { smtpOptions } from './smtp-options.ts';

/** Plain JSON, so that it can wait in the database. */
export interface Mail {
  /** One bare address. */
  to: string;
  subject: string;
  html: string;
  text: string;
  /** Shown as the sender. */
  fromName?: string;
  /** In place of MAIL_FROM's. Only ever one that the owner has allowed, since the mail server vouches for it. */
  fromAddress?: string;
  /** Comes back with a late bounce or a complaint. Up to 80 letters, digits, dots and dashes. */
  reference?: string;
  replyTo?: string;
  headers?: Record<string, string>;
  calendar?: { method: 'PUBLISH' | 'REQUEST' | 'CANCEL'; content: string };
  attachments?: { filename: string; contentType: string; base64: string }[];
}

export interface Failure {
  /**
   * `unavailable`: the server takes no mail from this sender for now. `later`: this mail is worth another try.
   * `rejected`: it is refused for good. `bounced`: the server says that the mailbox does not exist.
   * `unknown`: it may have gone out.
   */
  outcome: 'unavailable' | 'later' | 'rejected' | 'bounced' | 'unknown';
  reason: string;
}

export type Delivery = { outcome: 'sent' } | Failure;

export interface Mailer {
  kind: 'smtp' | 'outbox';
  outbox: Outbox;
  /** That of MAIL_FROM. */
  usualAddress: string;
  /** One attempt, now, which never rejects. Features use `queueMail` unless they keep receipts of their own. */
  deliver(mail: Mail): Promise<Delivery>;
}

const APPLE_RELAY = /@privaterelay\.appleid\.com$/;

export function createMailer({ settings }: Config, clock: Clock): Mailer {
  const { SMTP_URL, MAIL_FROM = 'tributary@localhost' } = settings;
  const [{ name, address: from = '' } = { name: '' }] = addressparser(MAIL_FROM, { flatten: true });
  const outbox = createOutbox(settings, clock);
  const options = SMTP_URL ? smtpOptions(SMTP_URL, settings) : undefined;
  const broadcasts = options && broadcastRoute(options, settings);
  const [sendSingle, sendBroadcast] = [options, broadcasts?.options].map((each) => each && smtpSender(each));

  function compose({ to, fromName, fromAddress, reference, calendar, attachments, ...mail }: Mail): MimeNode {
    // Calendars take updates only from the organiser that they know, and Apple relays only for registered domains.
    const needsUsualSender = calendar !== undefined || APPLE_RELAY.test(to);
    return new MailComposer({
      ...mail,
      headers: { ...mail.headers, ...(reference && referenceHeaders(settings, reference)) },
      date: clock.now(),
      from: { name: fromName ?? (name || 'Tributary'), address: needsUsualSender ? from : (fromAddress ?? from) },
      to: { name: '', address: to },
      icalEvent: calendar && { ...calendar, filename: 'invite.ics' },
      attachments: attachments?.map(({ base64, ...file }) => ({ ...file, content: Buffer.from(base64, 'base64') })),
    }).compile();
  }

  async function send(mail: Mail): Promise<Delivery> {
    const isBroadcast = broadcasts && mail.headers?.['List-Unsubscribe'] !== undefined;
    const sendBySmtp = isBroadcast ? sendBroadcast : sendSingle;
    const composed = compose(isBroadcast ? { ...mail, headers: { ...mail.headers, ...broadcasts.headers } } : mail);
    const message = withoutEmptyFirstLines(await composed.build());
    // The envelope has its domains in Punycode, as SMTP needs.
    const envelope = composed.getEnvelope();
    if (sendBySmtp) return sendBySmtp({ from: envelope.from || from, to: envelope.to[0] ?? mail.to }, message);
    await outbox.put(message);
    return { outcome: 'sent' };
  }

  return {
    kind: SMTP_URL ? 'smtp' : 'outbox',
    outbox,
    usualAddress: from,
    deliver: (mail) => send(mail).catch((error: Error) => ({ outcome: 'unavailable', reason: error.message })),
  };
}

/**
 * A long value without spaces, such as a link, is folded straight after its header's colon. Some relays join those
 * lines after the mail was signed, which breaks DKIM.
 */
function withoutEmptyFirstLines(message: Buffer): Buffer {
  const end = message.indexOf('\r\n\r\n');
  const headers = message.toString('latin1', 0, end).replace(/^([\w-]+):[ \t]*\r\n[ \t]+/gm, '$1: ');
  return Buffer.concat([Buffer.from(headers, 'latin1'), message.subarray(end)]);
}
