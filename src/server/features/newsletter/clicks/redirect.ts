import { eq } from 'drizzle-orm';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { msg } from '../../../../api/messages.ts';
import { isRobot } from '../../../http/robots.ts';
import { findLanguage } from '../../../platform/languages/catalogues.ts';
import { inLanguage, STAFF_LANGUAGE, t } from '../../../platform/languages/current.ts';
import type { Platform } from '../../../platform/platform.ts';
import { NO_COMPANY, sendPage } from '../page.ts';
import { countsClicks } from '../settings.ts';
import { letterLinks } from '../tables.ts';
import { recordVisit } from './record.ts';
import { mailedLinkIn } from './tokens.ts';

/** Mail filters that give their name, and Office, which tries a link before it hands it to the browser. */
const FILTER =
  /barracuda|proofpoint|mimecast|symantec|messagelabs|forcepoint|fortinet|fortiguard|ironport|trend ?micro|sophos|zscaler|safelinks|urldefense|scanner|ms-?office|microsoft office|existence discovery/i;

function isMachine(request: FastifyRequest): boolean {
  const { method, headers } = request;
  const purpose = [headers['sec-purpose'], headers.purpose, headers['x-purpose'], headers['x-moz']].join();
  return (
    method !== 'GET' ||
    /prefetch|preview/i.test(purpose) ||
    isRobot(request) ||
    FILTER.test(headers['user-agent'] ?? '')
  );
}

/** Leads a link in a mail to its stored address, for as long as the company is there. It sets no cookie. */
export function registerClicks(app: FastifyInstance, platform: Platform): void {
  app.get<{ Params: { token: string } }>('/click/:token', async (request, reply) => {
    // A dead link names no company, so only the browser can say which language is read.
    const preferred = findLanguage(request.headers['accept-language']?.split(/[,;]/)[0] ?? '') ?? STAFF_LANGUAGE;
    const refuse = (heading: string, text: string): FastifyReply =>
      inLanguage(preferred, () => sendPage(reply.status(404), NO_COMPANY, t(heading), t(text)));
    const mailed = mailedLinkIn(platform, request.params.token);
    if (!mailed) return refuse(msg('This link is incomplete'), msg('Open it again from the mail.'));
    const [link] = await platform.db.select().from(letterLinks).where(eq(letterLinks.id, mailed.linkId));
    if (!link) return refuse(msg('This link has ended'), msg('Its newsletter is no longer stored.'));

    try {
      if (!isMachine(request) && (await countsClicks(platform, link.companyId)))
        await recordVisit(platform, link, mailed);
    } catch (error) {
      // The reader's way matters more than the count.
      platform.log.error(error, 'A click could not be counted');
    }
    return reply
      .headers({ 'cache-control': 'no-store', 'referrer-policy': 'no-referrer', 'x-robots-tag': 'noindex' })
      .redirect(new URL(link.url).href);
  });
}
