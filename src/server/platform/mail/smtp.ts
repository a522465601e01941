import { Readable } from 'node:stream';
import SMTPConnection from 'nodemailer/lib/smtp-connection';
import { msg } from '../../../api/messages.ts';
import { SECOND } from '../clock.ts';
import type { Delivery } from './mailer.ts';
import { judgeFailure, type SmtpError } from './refusals.ts';
import type { SmtpOptions } from './smtp-options.ts';

type Send = (envelope: { from: string; to: string }, message: Buffer) => Promise<Delivery>;

const IDLE_FOR = 2 * SECOND;
/** Many servers hang up after a hundred. */
const MAILS_PER_CONNECTION = 90;

interface Line {
  connection: SMTPConnection;
  mails: number;
  isLost: boolean;
  /** Rejects the SMTP operation in progress. */
  fail?(error: Error): void;
  idleTimer?: NodeJS.Timeout;
}

/**
 * Uses connections themselves, not a transport, to learn whether a failure came before the message was handed over
 * (safe to repeat) or after (it may have arrived). Mails that follow each other share a connection.
 */
export function smtpSender({ auth, ...options }: SmtpOptions): Send {
  const idle = new Set<Line>();

  function takeLine(): Line {
    for (const line of idle) {
      idle.delete(line);
      clearTimeout(line.idleTimer);
      if (!line.isLost) return line;
    }
    const line: Line = { connection: new SMTPConnection(options), mails: 0, isLost: false };
    const lose = (error = new Error(msg('The mail server closed the connection'))): void => {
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
      await step((done) => connection.send({ ...envelope }, body, done));
      putBack(line);
      return { outcome: 'sent' };
    } catch (error) {
      connection.close();
      return judgeFailure(error as SmtpError, envelope.to, handedOver);
    }
  };
}
