import { Readable } from 'node:stream';
import { parseConnectionUrl } from 'nodemailer/lib/shared';
import SMTPConnection from 'nodemailer/lib/smtp-connection';
import { MINUTE, SECOND } from '../clock.ts';
import type { Delivery } from './mailer.ts';

interface SmtpError extends Error {
  command?: string;
  responseCode?: number;
}

const TIMEOUTS = { connectionTimeout: 20 * SECOND, greetingTimeout: 20 * SECOND, socketTimeout: 2 * MINUTE };

/**
 * Uses the connection itself, not a transport, to learn whether a failure came before the message was handed over
 * (safe to repeat) or after (it may have arrived).
 */
export async function sendBySmtp(
  url: string,
  envelope: { from: string; to: string },
  message: Buffer,
): Promise<Delivery> {
  const { auth, ...options } = parseConnectionUrl(url);
  const connection = new SMTPConnection({ ...TIMEOUTS, ...options });
  let handedOver = false;
  const body = new Readable({
    read() {
      handedOver = true;
      this.push(message);
      this.push(null);
    },
  });
  const lost = new Promise<never>((_resolve, reject) => {
    connection.on('error', reject).on('end', () => reject(new Error('The mail server closed the connection')));
  });
  const step = (start: (done: (error?: Error | null) => void) => void): Promise<void> =>
    Promise.race([lost, new Promise<void>((resolve, reject) => start((error) => (error ? reject(error) : resolve())))]);

  try {
    await step((done) => connection.connect(done));
    if (auth) await step((done) => connection.login(auth, done));
    await step((done) => connection.send(envelope, body, done));
    connection.quit();
    return { outcome: 'sent' };
  } catch (error) {
    connection.close();
    return failure(error as SmtpError, handedOver);
  }
}

function failure({ message: reason, command, responseCode }: SmtpError, handedOver: boolean): Delivery {
  if (responseCode === undefined) return { outcome: handedOver ? 'unknown' : 'later', reason };
  // A refused sign-in or sender is the operator's to mend, and says nothing about this recipient.
  const concernsThisMail = command === 'RCPT TO' || command === 'DATA';
  return { outcome: responseCode >= 500 && concernsThisMail ? 'rejected' : 'later', reason };
}
