import type { FastifyReply } from 'fastify';
import { escapeHtml } from '../../../api/html.ts';
import { type Letterhead, mailPage } from '../../platform/mail/letter.ts';

/** For a link that names no company. Clients and their readers never meet the product’s name. */
export const NO_COMPANY: Letterhead = { name: 'Newsletter' };

/** What a link in a mail opens. */
export function sendPage(
  reply: FastifyReply,
  from: Letterhead,
  heading: string,
  text: string,
  wayOn = '',
): FastifyReply {
  const body = `<h1 style="margin:0 0 12px;font-size:22px">${escapeHtml(heading)}</h1><p style="margin:0">${escapeHtml(text)}</p>${wayOn}`;
  return reply
    .type('text/html; charset=utf-8')
    .headers({ 'cache-control': 'no-store', 'x-robots-tag': 'noindex' })
    .send(mailPage({ from, subject: heading }, body).replace('<head>', '<head><link rel="icon" href="data:,">'));
}
