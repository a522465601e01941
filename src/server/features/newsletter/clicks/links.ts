import { createHash } from 'node:crypto';
import { escapeHtml, findAll, type HtmlElement, parseHtml, plainText } from '../../../../api/html.ts';
import { newId } from '../../../platform/ids.ts';
import { keepImagesOf } from '../../../platform/mail/mailed-images.ts';
import type { Platform } from '../../../platform/platform.ts';
import type { Company } from '../../companies/index.ts';
import { composeNewsletter, type Letter } from '../compose.ts';
import { sampleCopy } from '../letters/copies.ts';
import type { Template } from '../letters/template.ts';
import { newsletterOf } from '../settings.ts';
import { letterLinks } from '../tables.ts';

const MAX_LABEL_LENGTH = 200;

/** The same for the same parts, and as long as any other id. */
export function idFrom(...parts: string[]): string {
  return createHash('sha256').update(parts.join(' ')).digest('hex').slice(0, newId().length);
}

/**
 * Composes a letter for subscribers, keeps its pictures, and stores its links if the company counts clicks. Clicks add
 * up under `id`, however often the letter is composed. Joins the current transaction.
 */
export async function readyToMail(
  platform: Platform,
  company: Company,
  letter: Letter & { id: string },
): Promise<Template> {
  const template = await composeNewsletter(platform, company, letter);
  await keepImagesOf(platform, template);
  if (!(await newsletterOf(platform, company)).settings.count_clicks) return template;

  const rows = [...linksIn(template, platform)].map(([url, label], position) => ({
    ...{ id: idFrom(letter.id, url), companyId: company.id, letterId: letter.id },
    ...{ url, label, position },
  }));
  if (rows.length > 0) await platform.db.insert(letterLinks).values(rows).onConflictDoNothing();
  return { ...template, links: Object.fromEntries(rows.map(({ id, url }) => [escapeHtml(url), id])) };
}

/** The addresses on the web in their order, each with the first words that lead to it. */
function linksIn(template: Template, platform: Platform): Map<string, string> {
  const links = new Map<string, string>();
  // The last is the unsubscribe link.
  for (const link of findAll(parseHtml(sampleCopy(platform, template).html), 'a').slice(0, -1)) {
    const { href = '' } = link.attributes;
    if (/^https?:/i.test(href) && URL.canParse(href) && !links.get(href)) links.set(href, labelOf(link));
  }
  return links;
}

function labelOf(link: HtmlElement): string {
  const words = plainText(link).trim() || (findAll(link, 'img')[0]?.attributes.alt ?? '');
  return [...words].slice(0, MAX_LABEL_LENGTH).join('');
}
