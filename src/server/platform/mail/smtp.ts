import { Readable } from 'node:stream';
import { parseConnectionUrl } from 'nodemailer/lib/shared';
import SMTPConnection from 'nodemailer/lib/smtp-connection';
import { MINUTE, SECOND } from '../clock.ts';
import type { Delivery } from './mailer.ts';

interface SmtpError extends Error {
  command?: string;
  response?: string;
  responseCode?: number;
}

type Send = (envelope: { from: string; to: string }, message: Buffer) => Promise<Delivery>;

const TIMEOUTS = { connectionTimeout: 20 * SECOND, greetingTimeout: 20 * SECOND, socketTimeout: MINUTE };
const IDLE_FOR = 2 * SECOND;
/** Many servers hang up after a hundred. */
const MAILS_PER_CONNECTION = 90;

interface Line {
  connection: SMTPConnection;
  mails: number;
  isLost: boolean;
  /** Fails the step that is under way. */
  fail?(error: Error): void;
  idleTimer?: NodeJS.Timeout;
}

/**
 * Uses connections themselves, not a transport, to learn whether a failure came before the message was handed over
 * (safe to repeat) or after (it may have arrived). Mails that follow each other share a connection.
 */
export function smtpSender(url: string): Send {
  const { auth, ...options } = parseConnectionUrl(url);
  const idle = new Set<Line>();

  function takeLine(): Line {
    for (const line of idle) {
      idle.delete(line);
      clearTimeout(line.idleTimer);
      if (!line.isLost) return line;
    }
    const line: Line = { connection: new SMTPConnection({ ...TIMEOUTS, ...options }), mails: 0, isLost: false };
    const lose = (error = new Error('The mail server closed the connection')): void => {
      line.isLost = true;
      line.fail?.(error);
    };
    line.connection.on('error', lose).on('end', lose);
    return line;
  }

  function putBack(line: Line): void {
    const hangUp = (): void => {
      idle.delete(line);
      if (!line.isLost) line.connection.quit();
    };
    if (++line.mails < MAILS_PER_CONNECTION) idle.add(line);
    line.idleTimer = setTimeout(hangUp, idle.has(line) ? IDLE_FOR : 0);
  }

  return async (envelope, message) => {
    const line = takeLine();
    const { connection } = line;
    const step = (start: (done: (error?: Error | null) => void) => void): Promise<void> =>
      new Promise((resolve, reject) => {
        line.fail = reject;
        start((error) => (error ? reject(error) : resolve()));
      });
    let handedOver = false;
    const body = new Readable({
      read() {
        handedOver = true;
        this.push(message);
        this.push(null);
      },
    });

    try {
      if (line.mails === 0) await step((done) => connection.connect(done));
      if (line.mails === 0 && auth) await step((done) => connection.login(auth, done));
      await step((done) => connection.send(envelope, body, done));
      putBack(line);
      return { outcome: 'sent' };
    } catch (error) {
      connection.close();
      return failure(error as SmtpError, handedOver);
    }
  };
}

function failure({ message: reason, command, response = '', responseCode }: SmtpError, handedOver: boolean): Delivery {
  if (responseCode === undefined) return { outcome: handedOver ? 'unknown' : 'later', reason };
  if (responseCode >= 500 && command === 'DATA') return { outcome: 'rejected', reason };
  const isBounce = responseCode >= 550 && command === 'RCPT TO' && blamesAddress(response);
  return { outcome: isBounce ? 'bounced' : 'later', reason };
}

/**
 * Many servers wait for the recipient before they refuse the sender, relaying or a spent quota. Taking that for a
 * bounce would end every subscription on the list, for good.
 */
export function blamesAddress(response: string): boolean {
  const status = /^\d+[ -]5\.(\d+\.\d+)/.exec(response)?.[1] ?? '';
  const words = response.replace(/\S+@\S+/g, '');
  if (/sender/i.test(words) || /^(1\.[78]|2\.2|3\.\d+|4\.5|7\.\d+)$/.test(status)) return false;
  return status === '1.1' || !/relay|authenticat|quota|limit|too many|full|storage|spam|block|blacklist/i.test(words);
}
