import addressparser from 'nodemailer/lib/addressparser';
import MailComposer from 'nodemailer/lib/mail-composer';
import type { Clock } from '../clock.ts';
import type { Config } from '../config.ts';
import { createOutbox, type Outbox } from './outbox.ts';
import { smtpSender } from './smtp.ts';

/** Plain JSON, so that it can wait in the database. */
export interface Mail {
  /** One bare address. */
  to: string;
  subject: string;
  html: string;
  text: string;
  /** Shown as the sender. The address is always that of MAIL_FROM, which the mail server vouches for. */
  fromName?: string;
  replyTo?: string;
  headers?: Record<string, string>;
  calendar?: { method: 'PUBLISH' | 'REQUEST' | 'CANCEL'; content: string };
  attachments?: { filename: string; contentType: string; base64: string }[];
}

export type Delivery =
  | { outcome: 'sent' }
  /**
   * `later`: not taken, and worth another try. `rejected`: this mail is refused for good. `bounced`: so is the
   * address. `unknown`: it may have gone out.
   */
  | { outcome: 'later' | 'rejected' | 'bounced' | 'unknown'; reason: string };

export interface Mailer {
  kind: 'smtp' | 'outbox';
  outbox: Outbox;
  /** One attempt, now. Features use `queueMail` unless they keep receipts of their own. */
  deliver(mail: Mail): Promise<Delivery>;
}

export function createMailer({ settings }: Config, clock: Clock): Mailer {
  const { SMTP_URL, MAIL_FROM = 'tributary@localhost' } = settings;
  const [{ name, address: from = '' } = { name: '' }] = addressparser(MAIL_FROM, { flatten: true });
  const outbox = createOutbox(settings, clock);
  const sendBySmtp = SMTP_URL && smtpSender(SMTP_URL);

  function compose({ to, fromName, calendar, attachments, ...mail }: Mail): Promise<Buffer> {
    return new MailComposer({
      ...mail,
      date: clock.now(),
      from: { name: fromName ?? (name || 'Tributary'), address: from },
      to: { name: '', address: to },
      icalEvent: calendar && { ...calendar, filename: 'invite.ics' },
      attachments: attachments?.map(({ base64, ...file }) => ({ ...file, content: Buffer.from(base64, 'base64') })),
    })
      .compile()
      .build();
  }

  return {
    kind: SMTP_URL ? 'smtp' : 'outbox',
    outbox,
    async deliver(mail) {
      const message = await compose(mail);
      if (sendBySmtp) return sendBySmtp({ from, to: mail.to }, message);
      await outbox.put(message);
      return { outcome: 'sent' };
    },
  };
}
