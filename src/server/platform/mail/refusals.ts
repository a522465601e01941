import { asciiSpelling } from '../../../api/contract/email.ts';
import { msg } from '../../../api/messages.ts';
import { toStore } from '../languages/stored.ts';
import type { Failure } from './mailer.ts';

export interface SmtpError extends Error {
  code?: string;
  command?: string;
  response?: string;
  responseCode?: number;
}

/** Many servers wait for the recipient, or for the whole message, before they refuse the sender. */
const ABOUT_THE_SENDER =
  /sender (address|verif|rejected|denied|domain|(is )?unknown)|(unknown|invalid) sender|from address|\byour (account|domain|ip)\b|relay(ing)? (access |is )?(denied|not|prohibited)|unable to relay|authentication (is )?required|not authenticated|(sending|daily|hourly|relay|message|rate) (rate |submission )?(limit|quota)|throttl|too many (messages|mails|emails|connections)|not verified/i;
const PASSING = /try again|\blater\b|temporar|\bfull\b|quota|storage|limit|\brate\b/i;
const ABOUT_A_POLICY = /sender|spam|block|bl[ao]cklist|polic|reputation|denied/i;
const NO_SUCH_MAILBOX =
  /(unknown|invalid|no such|non-?existent) (user|recipient|mailbox|account)|(user|recipient|mailbox|account|address) (is |was |has been )?(unknown|not found|disabled|deactivated|closed)|(user|recipient|mailbox|account|address)\b.{0,40}(does not|doesn't|no longer) exists?|no mailbox (here|by)|doesn't have a .{0,30}account/i;
/** RFC 3463 and RFC 7505: no such mailbox, no such domain, moved away, a domain that takes no mail. */
const DEAD_ADDRESS = ['1.1', '1.2', '1.6', '1.10'];

/** Classifies a failed send. `handedOver` is true if the message data had begun to be sent. */
export function judgeFailure(error: SmtpError, to: string, handedOver: boolean): Failure {
  const { command, response = '', responseCode } = error;
  const reason = explain(error);
  if (responseCode === undefined) return { outcome: handedOver ? 'unknown' : 'unavailable', reason };

  const status = /^\d+[ -]#?[45]\.(\d+\.\d+)/.exec(response)?.[1] ?? '';
  const words = wordsOf(response);
  const isAboutThisMail = responseCode !== 421 && (command === 'RCPT TO' || command === 'DATA');
  if (!isAboutThisMail || ['1.7', '1.8', '4.5'].includes(status) || ABOUT_THE_SENDER.test(words)) {
    return { outcome: 'unavailable', reason };
  }
  if (responseCode < 500 || status === '2.2' || PASSING.test(words)) return { outcome: 'later', reason };
  if (command === 'DATA') return { outcome: 'rejected', reason };
  // A server without SMTPUTF8 finds no mailbox under such a name, though there may be one.
  if (/\P{ASCII}/u.test(to)) {
    return {
      outcome: 'rejected',
      reason: toStore(msg('{reason} (Letters beyond ASCII before the @ need a server with SMTPUTF8.)'), { reason }),
    };
  }
  return { outcome: isDeadAddress(status, words) ? 'bounced' : 'rejected', reason };
}

/** The mail server's reply, if it gave one. */
export function explain({ message, code, command, response }: SmtpError): string {
  if (code === 'ETLS' && command === 'STARTTLS') {
    return toStore(
      msg(
        'The mail server offers no encryption (STARTTLS), so the password was not sent. Use its smtps:// address in SMTP_URL, or a port with STARTTLS. It answered: {answer}',
      ),
      { answer: response ?? message },
    );
  }
  return (
    response ??
    (code === 'ETIMEDOUT' ? toStore(msg('The mail server did not answer in time ({message}).'), { message }) : message)
  );
}

/** Servers repeat the address in their refusal, and a receipt outlasts the erasure of its recipient. */
export function withoutAddress(reason: string, email: string): string {
  const spellings = [email, asciiSpelling(email)].map((spelling) => spelling.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&'));
  return reason.replace(new RegExp(spellings.join('|'), 'giu'), 'recipient');
}

/** Whether a receiving server's words say that the address does not exist. */
export function saysAddressIsDead(reply: string): boolean {
  const status = /(?<![\d.])5\.(\d+\.\d+)(?!\.?\d)/.exec(reply)?.[1] ?? '';
  return isDeadAddress(status, wordsOf(reply));
}

function isDeadAddress(status: string, words: string): boolean {
  return (
    DEAD_ADDRESS.includes(status) ||
    (NO_SUCH_MAILBOX.test(words) && !/^7\./.test(status) && !ABOUT_A_POLICY.test(words))
  );
}

function wordsOf(reply: string): string {
  return reply.replace(/\S+@\S+|https?:\S+/g, ' ').replace(/\s+/g, ' ');
}
