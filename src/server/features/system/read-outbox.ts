import type { Reply } from '../../../api/contract/index.ts';
import { notFound } from '../../http/errors.ts';
import type { Platform } from '../../platform/platform.ts';

export async function readOutboxMail({ mailer }: Platform, id: string): Promise<Reply<'GET system/outbox/{mail_id}'>> {
  const message = await mailer.outbox.get(id);
  if (!message) throw notFound('Mail');
  // Slow to load, and needed only while no mail server is set.
  const { simpleParser } = await import('mailparser');
  const mail = await simpleParser(message, { skipTextToHtml: true });
  return {
    id,
    from: mail.from?.text ?? '',
    to: [mail.to].flat()[0]?.text ?? '',
    subject: mail.subject ?? '',
    date: mail.date?.toISOString() ?? '',
    text: mail.text ?? '',
    html: mail.html || '',
    attachments: [...new Set(mail.attachments.flatMap(({ filename }) => filename ?? []))],
  };
}
