import { Feed } from 'feed';
import { openingOf } from '../../../../../plugin/render.tsx';
import { escapeHtml } from '../../../../api/html.ts';
import { summaryOf } from '../../../../api/summary.ts';
import { presentImage } from '../../../platform/files/stored-image.ts';
import { t } from '../../../platform/languages/current.ts';
import type { Platform } from '../../../platform/platform.ts';
import { type Company, filesUrl, homeOf, itemUrl, websiteOf } from '../../companies/index.ts';
import { type ItemRow, itemColumns, items, presentBasics, shownBy, withText } from '../../content/index.ts';
import { presentPublicCompany } from '../presenters.ts';
import { NEWEST_FIRST } from '../published.ts';
import type { ReplyContent } from '../ready-reply.ts';

const FEED_LENGTH = 30;

/** Pasted text can hold control characters, and a single one makes XML unreadable. */
export function xml(type: string, text: string): ReplyContent {
  return { type: `${type}; charset=utf-8`, body: text.replace(/(?![\t\n\r])[\p{Cc}\ufffe\uffff]/gu, '') };
}

export async function feedOf(platform: Platform, company: Company): Promise<ReplyContent> {
  const latest = await platform.db
    .select(itemColumns)
    .from(items)
    .where(shownBy(company))
    .orderBy(...NEWEST_FIRST)
    .limit(FEED_LENGTH);
  const { url, description } = presentPublicCompany(platform, company);
  const feed = new Feed({
    // The library takes `&amp;` in plain text for an ampersand that is already escaped.
    title: company.name.replaceAll('&', '&amp;'),
    description: description || t('The latest from {company}', { company: company.name }),
    language: company.language,
    link: url,
    feedLinks: { rss: `${filesUrl(platform, company)}/feed.xml` },
    generator: false,
    updated: latest[0]?.publishedOn ?? company.createdAt,
  });
  const bodies = await withText('portableBodies', {
    texts: latest.map((item) => ({
      stored: item.gated ? '' : (openingOf(item) ?? item).content,
      url: itemUrl(platform, company, item.slug),
    })),
    streamUrl: platform.config.streamUrl,
    site: websiteOf(company) ?? homeOf(platform, company).url,
  });
  for (const [index, item] of latest.entries()) {
    const cover = presentImage(platform, item.image);
    feed.addItem({
      // The library wraps titles in CDATA, which this would close. No stored text has a NUL, so one marks the place.
      title: item.title.replaceAll(']]>', ']]\0>'),
      link: itemUrl(platform, company, item.slug),
      // Readers recognise an entry by this, so it must not change with the home.
      guid: itemUrl(platform, { ...company, home: null }, item.slug),
      enclosure: cover ? { url: cover.card_url, type: 'image/jpeg' } : undefined,
      date: item.publishedOn ?? item.createdAt,
      description: escapeHtml(summaryOf(presentBasics(platform, company, item))),
      content: item.gated ? undefined : feedBody(platform, company, item, bodies[index]),
      category: item.services.map((name) => ({ name })),
    });
  }
  return xml('application/rss+xml', feed.rss2().replaceAll('\0', ']]><![CDATA['));
}

function feedBody(platform: Platform, company: Company, item: ItemRow, body?: string): string {
  const { disclaimer } = company;
  const cover = presentImage(platform, item.image);
  return [
    cover && `<p><img src="${cover.card_url}" alt="${escapeHtml(item.imageDescription)}"></p>`,
    body,
    disclaimer && `<p><small>${escapeHtml(disclaimer)}</small></p>`,
  ]
    .filter(Boolean)
    .join('');
}
