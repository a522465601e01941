import { and, eq, inArray, type SQL } from 'drizzle-orm';
import { CONTENT_TYPES, hasTrait } from '../../../api/content-types.ts';
import type { ItemBasics } from '../../../api/contract/item.ts';
import { escapeHtml } from '../../../api/html.ts';
import { ENGLISH } from '../../../api/messages.ts';
import { slugOf } from '../../../api/slugs.ts';
import { summaryOf } from '../../../api/summary.ts';
import { inLanguage, t } from '../../platform/languages/current.ts';
import { spellOut } from '../../platform/languages/dates.ts';
import { type Direction, directionOfText, running, runningAs } from '../../platform/mail/direction.ts';
import { type Letterhead, MAIL_RULE, MAIL_TEXT_WIDTH, mailButton, mailPage } from '../../platform/mail/letter.ts';
import type { Platform } from '../../platform/platform.ts';
import { type Campaign, withCampaign } from '../../platform/text/referrals.ts';
import { type Company, homeOf, letterheadOf, visibleTypes, websiteOf } from '../companies/index.ts';
import { headColumns, type ItemHead, items, presentBasics, withText } from '../content/index.ts';
import { type FullText, fullTextsOf } from './full-texts.ts';
import { MAX_MAIL_BYTES, sizeAsSent } from './letters/copies.ts';
import { type MergeTag, replaceTags, replaceTagsInBody } from './letters/merge-tags.ts';
import { newBlank, type Template, UNSUBSCRIBE } from './letters/template.ts';
import { newsletterOf } from './settings.ts';
import type { NewsletterRow } from './tables.ts';

/** What a letter says. `content` is stored HTML. */
export type Letter = Pick<NewsletterRow, 'subject' | 'content' | 'itemIds'> &
  Partial<Pick<NewsletterRow, 'introduction' | 'fullText'>>;

export function isLiveAt(company: Company): SQL | undefined {
  return and(eq(items.companyId, company.id), eq(items.status, 'stream'), inArray(items.type, visibleTypes(company)));
}

/** Those of the items that visitors can open now, in the order given. */
export async function liveItems({ db }: Platform, company: Company, ids: string[]): Promise<ItemHead[]> {
  const found = await db
    .select(headColumns)
    .from(items)
    .where(and(isLiveAt(company), inArray(items.id, ids)));
  return [...new Set(ids)].flatMap((id) => found.find((item) => item.id === id) ?? []);
}

/** Of a gated item, only the teaser goes in. Articles go in full for as long as Gmail would show the whole mail. */
export function composeNewsletter(platform: Platform, company: Company, letter: Letter): Promise<Template> {
  return inLanguage(company.language, () => compose(platform, company, letter));
}

/** A merge tag is written in Latin letters, whichever way the text around it runs. */
const directionAround = (text: string): Direction => directionOfText(replaceTags(text, () => ''));

async function compose(platform: Platform, company: Company, letter: Letter): Promise<Template> {
  const { sender } = await newsletterOf(platform, company);
  const name = slugOf(
    replaceTags(letter.subject, () => ''),
    'newsletter',
  );
  const campaign: Campaign = { source: 'newsletter', medium: 'email', name };
  const teasers = (await liveItems(platform, company, letter.itemIds))
    .map((item) => presentBasics(platform, company, item))
    .map((teaser) => ({ ...teaser, url: withCampaign(teaser.url, campaign) }));
  const [from, home] = [letterheadOf(platform, company), homeOf(platform, company).url];
  const setting = { campaign, from, streamUrl: platform.config.streamUrl, site: websiteOf(company) ?? home };

  const blanks: Record<string, MergeTag> = {};
  function blankFor(tag: MergeTag): string {
    const blank = newBlank();
    blanks[blank] = tag;
    return blank;
  }
  const subject = replaceTags(letter.subject, blankFor);
  const paragraphs = replaceTags(letter.introduction ?? '', blankFor)
    .split(/\n\s*\n/)
    .filter(Boolean);
  const stored = replaceTagsInBody(letter.content, blankFor);
  const direction = directionAround(letter.content.replace(/<[^>]*>|&\w+;/g, ''));
  const own = stored
    ? await withText('mailBody', { ...setting, stored, direction, url: withCampaign(home, campaign) })
    : undefined;
  const footnote = `${t('You get this newsletter because you subscribed to it.')}\n${[sender.name, sender.postal_address].filter(Boolean).join(', ')}`;
  // Once a reader is erased, only the link can still tell its page the language.
  const unsubscribe = t.language === ENGLISH.language ? UNSUBSCRIBE : `${UNSUBSCRIBE}?language=${t.language}`;
  const footerLinks = [{ label: t('Unsubscribe'), url: unsubscribe }];

  function templateWith(bodies: Map<string, FullText>): Template {
    const html = [
      `<h1${running(directionAround(letter.subject))} style="margin:0 0 16px;font-size:24px;line-height:1.25">${escapeHtml(subject)}</h1>`,
      ...paragraphs.map(
        (text) =>
          `<p${running(directionAround(letter.introduction ?? ''))} style="margin:0 0 16px">${escapeHtml(text).replaceAll('\n', '<br>')}</p>`,
      ),
      own?.html,
      ...teasers.map((teaser) => teaserHtml(teaser, from, bodies.get(teaser.id))),
    ];
    const text = [
      subject,
      ...paragraphs,
      own?.text,
      ...teasers.flatMap((teaser) => [
        [teaser.title, occasionOf(teaser), leadOf(teaser, bodies.get(teaser.id)), teaser.url]
          .filter(Boolean)
          .join('\n'),
        bodies.get(teaser.id)?.text,
      ]),
      `${footnote}\n${t('Unsubscribe')}: ${unsubscribe}\n`,
    ];
    return {
      subject,
      blanks,
      fromName: sender.name,
      replyTo: sender.reply_to || undefined,
      // Mail programs sort by it (RFC 2919), and deleting the company finds the copies in the outbox by it.
      headers: { 'List-Id': `<${company.id}.${new URL(platform.config.streamUrl).hostname}>` },
      html: mailPage({ from, subject, footnote, footerLinks }, html.filter(Boolean).join('\n')),
      text: text.filter(Boolean).join('\n\n'),
    };
  }

  const bodies = new Map<string, FullText>();
  for await (const [id, body] of fullTextsOf(platform, letter.fullText ? teasers : [], setting)) {
    if ((await sizeAsSent(platform, templateWith(bodies.set(id, body)))) > MAX_MAIL_BYTES) bodies.delete(id);
  }
  return templateWith(bodies);
}

function occasionOf({ type, date_and_time, ends_at, time_zone: zone, venue }: ItemBasics): string {
  const when = (at: string): string => spellOut(at, zone, 'soon');
  if (hasTrait(type, 'claimable')) return ends_at ? t('Until {time}', { time: when(ends_at) }) : '';
  return date_and_time && hasTrait(type, 'scheduled') ? [when(date_and_time), venue].filter(Boolean).join(' · ') : '';
}

/** Above its whole text, an item's first words would be said twice. */
const leadOf = (teaser: ItemBasics, body?: FullText): string => (body ? teaser.description : summaryOf(teaser));

function teaserHtml(teaser: ItemBasics, from: Letterhead, body?: FullText): string {
  const { type, title, image, image_description, url } = teaser;
  const description = leadOf(teaser, body);
  const occasion = occasionOf(teaser);
  // The card is a JPEG, which every mail program shows.
  const picture =
    image &&
    `<p style="margin:0 0 16px"><img src="${escapeHtml(image.card_url)}" alt="${escapeHtml(image_description)}" width="${MAIL_TEXT_WIDTH}" style="display:block;width:100%;height:auto;border-radius:6px"></p>`;
  return [
    MAIL_RULE,
    picture,
    `<h2${runningAs(title)} style="margin:0 0 8px;font-size:19px;line-height:1.3"><a href="${escapeHtml(url)}" class="ink" style="color:#161c1f;text-decoration:none">${escapeHtml(title)}</a></h2>`,
    occasion && `<p style="margin:0 0 8px;font-weight:600">${escapeHtml(occasion)}</p>`,
    description && `<p${runningAs(description)} style="margin:0">${escapeHtml(description)}</p>`,
    body && `<div style="margin-top:20px">${body.html}</div>`,
    mailButton({ label: body ? t('Read it online') : t(CONTENT_TYPES[type].callToAction), url }, from),
  ]
    .filter(Boolean)
    .join('\n');
}
