import { and, eq } from 'drizzle-orm';
import { slugInAddress } from '../../../../api/homes.ts';
import { escapeHtml, findAll, type HtmlElement, parseHtml, plainText } from '../../../../api/html.ts';
import { idFrom } from '../../../platform/ids.ts';
import { keepImagesOf } from '../../../platform/mail/mailed-images.ts';
import type { Platform } from '../../../platform/platform.ts';
import { firstCharacters } from '../../../platform/text/words.ts';
import { type Company, homeOf, hostedUrl } from '../../companies/index.ts';
import { hasOrHadSlug, items } from '../../content/index.ts';
import { composeNewsletter, type Letter } from '../compose.ts';
import { sampleCopy } from '../letters/copies.ts';
import type { Template } from '../letters/template.ts';
import { newsletterOf } from '../settings.ts';
import { type LetterLink, letterLinks } from '../tables.ts';

const MAX_LABEL_LENGTH = 200;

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

  const rows: LetterLink[] = [];
  for (const [url, label] of linksIn(template, platform)) {
    const [id, itemId] = [idFrom(letter.id, url), await itemAt(platform, company, url)];
    rows.push({ id, companyId: company.id, letterId: letter.id, url, itemId, label, position: rows.length });
  }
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

/** A link in a body may be older than the item's slug or the company's home, and still lead there. */
async function itemAt(platform: Platform, company: Company, url: string): Promise<string | null> {
  const slug =
    slugInAddress(homeOf(platform, company), url) ??
    slugInAddress({ kind: 'hosted', url: hostedUrl(platform, company) }, url);
  // The database refuses a text with a NUL in it.
  if (!slug || slug.includes('\0')) return null;
  const [item] = await platform.db
    .select({ id: items.id })
    .from(items)
    .where(and(eq(items.companyId, company.id), hasOrHadSlug(company.id, slug)));
  return item?.id ?? null;
}

function labelOf(link: HtmlElement): string {
  const words = plainText(link).trim() || (findAll(link, 'img')[0]?.attributes.alt ?? '');
  return firstCharacters(words, MAX_LABEL_LENGTH);
}
