// A mail is composed once, with blanks for what differs between its readers.
import { randomBytes } from 'node:crypto';
import { escapeHtml } from '../../../../api/html.ts';
import type { Mail } from '../../../platform/mail/mailer.ts';
import type { MergeTag } from './merge-tags.ts';
import { type Reader, tagValuesOf } from './readers.ts';

/** Only its last occurrence is replaced, since user text may contain it too. */
export const UNSUBSCRIBE = 'about:unsubscribe';

/** The start of a link to the web. Text cannot look like this, since it is escaped. */
export const WEB_LINK = /<a href="(https?:[^"]+)"/gi;

export interface Template extends Omit<Mail, 'to'> {
  /** The merge tags, by the random blank that stands for each. An item's text or a name cannot imitate one. */
  blanks?: Record<string, MergeTag>;
  /** The ids of the links whose clicks are counted, by their `href` as the HTML has it. */
  links?: Record<string, string>;
}

/** The same in the text part, together with any punctuation after it. */
const WEB_ADDRESS = /https?:\/\/\S+/gi;
const CLOSING_MARKS = /[\]).,;:!?'"’”»…]{0,5}$/;

const BLANK = /( ?)(\{\{[\da-f]{12}\}\})/g;

export function newBlank(): string {
  return `{{${randomBytes(6).toString('hex')}}}`;
}

export interface OwnLinks {
  unsubscribe: string;
  /** Without it, links lead straight to their pages. */
  click?(linkId: string): string;
}

/** One reader's copy, with one-click unsubscribe (RFC 8058). */
export function copyFor({ blanks = {}, links = {}, ...mail }: Template, reader: Reader, own: OwnLinks): Mail {
  const values = tagValuesOf(reader);
  const filled = (text: string, write: (value: string) => string = String): string =>
    text.replace(BLANK, (written, space: string, blank: string) => {
      const tag = blanks[blank];
      if (!tag) return written;
      const value = values[tag.name] || tag.fallback;
      // “Hello {{first_name}},” becomes “Hello,”.
      return value && space + write(value);
    });
  const withWayOut = (body: string): string => {
    const at = body.lastIndexOf(UNSUBSCRIBE);
    return body.slice(0, at) + own.unsubscribe + body.slice(at + UNSUBSCRIBE.length);
  };
  const counted = (href: string): string | undefined => links[href] && own.click?.(links[href]);
  const html = mail.html.replace(WEB_LINK, (_, href: string) => `<a href="${counted(href) ?? href}"`);
  const text = mail.text.replace(WEB_ADDRESS, (written) => {
    // An address may itself end in such a mark, so the longest reading comes first.
    const marksFrom = written.search(CLOSING_MARKS);
    for (let end = written.length; end > 0; end--) {
      // Words may follow the bracket that closes a link's address.
      const link = (end >= marksFrom || written[end] === ']') && counted(escapeHtml(written.slice(0, end)));
      if (link) return link + written.slice(end);
    }
    return written;
  });
  return {
    ...mail,
    to: reader.email,
    subject: filled(mail.subject).trim() || (mail.fromName ?? ''),
    headers: {
      ...mail.headers,
      'List-Unsubscribe': `<${own.unsubscribe}>`,
      'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
    },
    html: filled(withWayOut(html), escapeHtml),
    text: filled(withWayOut(text)),
  };
}
