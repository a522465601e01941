import { createHmac } from 'node:crypto';
import { eq } from 'drizzle-orm';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { escapeHtml } from '../../../api/html.ts';
import { msg } from '../../../api/messages.ts';
import { inLanguage, t } from '../../platform/languages/current.ts';
import { buttonStyle } from '../../platform/mail/letter.ts';
import type { Platform } from '../../platform/platform.ts';
import { isSameSecret } from '../../platform/security/hashes.ts';
import { deriveKey, lasting } from '../../platform/security/keys.ts';
import { type Contact, contacts, setSubscription } from '../audience/index.ts';
import { type Company, companyOf, homeOf, letterheadOf } from '../companies/index.ts';
import { NO_COMPANY, sendPage } from './page.ts';

const UNSUBSCRIBE = lasting('unsubscribe');

function tokenFor(platform: Platform, contactId: string): string {
  const proof = createHmac('sha256', deriveKey(platform, UNSUBSCRIBE)).update(contactId).digest('base64url');
  return `${contactId}.${proof.slice(0, 22)}`;
}

/** It never expires, since old mail must still offer a way out. */
export function unsubscribeUrl(platform: Platform, contactId: string): string {
  return `${platform.config.streamUrl}/unsubscribe/${tokenFor(platform, contactId)}`;
}

/** What a test mail links to. */
export function sampleUnsubscribeUrl({ config }: Platform): string {
  return `${config.streamUrl}/unsubscribe/test`;
}

function contactIdIn(platform: Platform, token: string): string | undefined {
  const [contactId = ''] = token.split('.');
  return isSameSecret(token, tokenFor(platform, contactId)) ? contactId : undefined;
}

/** A GET only asks, since scanners open every link. The POST serves both the page's button and one-click. */
export async function registerUnsubscribe(app: FastifyInstance, platform: Platform): Promise<void> {
  await app.register(async (scope) => {
    // Mail providers post the one-click pair in either form encoding, and it says nothing that the address does not.
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser('*', { parseAs: 'buffer', bodyLimit: 10_000 }, (_request, _body, done) => done(null));

    scope.route<{ Params: { token: string }; Querystring: { language?: unknown } }>({
      method: ['GET', 'POST'],
      url: '/unsubscribe/:token',
      async handler({ method, params: { token }, query }, reply) {
        const notice = (title: string, text: string): FastifyReply =>
          inLanguage(String(query.language), () => sendPage(reply, NO_COMPANY, t(title), t(text)));
        if (token === 'test') return notice(msg('This was a test'), msg('Subscribers get a link of their own here.'));
        const contactId = contactIdIn(platform, token);
        if (!contactId) {
          reply.status(404);
          return notice(msg('This link is incomplete'), msg('Open it again from the mail.'));
        }

        const contact = await platform.transaction(async () => {
          const [found] = await platform.db
            .select()
            .from(contacts)
            .where(eq(contacts.id, contactId))
            .for('no key update');
          return found && method === 'POST' ? setSubscription(platform, found, 'unsubscribed') : found;
        });
        if (!contact) return notice(msg('You are not subscribed'), msg('Your address is no longer stored.'));

        const company = await companyOf(platform, contact);
        return inLanguage(company.language, () => sendContactsPage(platform, reply, company, contact));
      },
    });
  });
}

function sendContactsPage(platform: Platform, reply: FastifyReply, company: Company, contact: Contact): FastifyReply {
  const from = letterheadOf(platform, company);
  const names = { email: contact.email, company: from.name };
  const latest = escapeHtml(t('Read the latest from {company}', { company: from.name }));
  const back = `<p style="margin:24px 0 0"><a href="${escapeHtml(homeOf(platform, company).url)}" style="color:inherit">${latest}</a></p>`;
  // Staff can restore an address that bounced, so its holder must still be able to leave.
  if (contact.subscription !== 'subscribed' && contact.subscription !== 'bounced') {
    return sendPage(
      reply,
      from,
      t('You are unsubscribed'),
      t('{email} gets no more newsletters from {company}.', names),
      back,
    );
  }
  const button = `<form method="post" style="margin-top:24px"><button style="border:0;font:inherit;cursor:pointer;${buttonStyle(from)}">${escapeHtml(t('Unsubscribe'))}</button></form>`;
  return sendPage(
    reply,
    from,
    t('Leave this newsletter?'),
    t('{company} will stop sending it to {email}.', names),
    button + back,
  );
}
