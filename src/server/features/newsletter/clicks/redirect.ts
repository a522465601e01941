import { eq } from 'drizzle-orm';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { isRobot } from '../../../http/robots.ts';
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
    const mailed = mailedLinkIn(platform, request.params.token);
    if (!mailed)
      return sendPage(reply.status(404), NO_COMPANY, 'This link is incomplete', 'Open it again from the mail.');
    const [link] = await platform.db.select().from(letterLinks).where(eq(letterLinks.id, mailed.linkId));
    if (!link)
      return sendPage(reply.status(404), NO_COMPANY, 'This link has ended', 'Its newsletter is no longer stored.');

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
