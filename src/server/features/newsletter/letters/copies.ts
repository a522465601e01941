import MimeNode from 'nodemailer/lib/mime-node';
import { newId } from '../../../platform/ids.ts';
import type { Mail } from '../../../platform/mail/mailer.ts';
import type { Platform } from '../../../platform/platform.ts';
import { clickUrl } from '../clicks/tokens.ts';
import { sampleUnsubscribeUrl, unsubscribeUrl } from '../unsubscribe.ts';
import { MAX_NAME_LENGTH, NO_READER, type Reader } from './readers.ts';
import { copyFor, type Template, WEB_LINK } from './template.ts';

/** Gmail cuts a mail off at about 102 KB, and the unsubscribe link with it. The rest is for a provider's own footer. */
export const MAX_MAIL_BYTES = 100_000;

/** A subscriber's copy. Make it just before it is sent, since its links hold that time. */
export function copyTo(platform: Platform, template: Template, contact: Reader & { id: string }): Mail {
  const sentAt = platform.clock.now();
  return copyFor(template, contact, {
    unsubscribe: unsubscribeUrl(platform, contact.id),
    click: (linkId) => clickUrl(platform, { linkId, contactId: contact.id, sentAt }),
  });
}

/** For a preview or a test, whose links count nothing and unsubscribe nobody. */
export function sampleCopy(platform: Platform, template: Template, reader: Reader = NO_READER): Mail {
  return copyFor(template, reader, { unsubscribe: sampleUnsubscribeUrl(platform) });
}

/** The bytes of the HTML part as it travels: encoded, with counted links, and for a reader with a long name. */
export async function sizeAsSent(platform: Platform, template: Template): Promise<number> {
  const links = Object.fromEntries([...template.html.matchAll(WEB_LINK)].map(([, href]) => [href, newId()]));
  const name = 'n'.repeat(MAX_NAME_LENGTH);
  const { html } = copyTo(platform, { ...template, links }, { id: newId(), name, email: name });
  return (await new MimeNode('text/html').setContent(html).build()).length;
}
