// Instagram's captions hold no links, so its profile points to a page that has those of the latest posts.
import { and, desc, eq, isNull, or } from 'drizzle-orm';
import type { FastifyInstance } from 'fastify';
import twitterText from 'twitter-text';
import { type ProfileLink, renderLinksPage } from '../../../../../plugin/render.tsx';
import { presentImage } from '../../../platform/files/stored-image.ts';
import type { Platform } from '../../../platform/platform.ts';
import { withCampaign } from '../../../platform/text/referrals.ts';
import { clip } from '../../../platform/text/words.ts';
import { type Company, homeOf, itemUrl, streamTranslator } from '../../companies/index.ts';
import { headColumns, type ItemHead, items, shownBy } from '../../content/index.ts';
import { NEWEST_FIRST, presentPublicCompany, sendPage } from '../../stream/index.ts';
import { composedPosts, posts } from '../tables.ts';

const MOST_POSTED = 24;
const MOST_BESIDES = 6;
/** Many posts have no link, and each account has its own copy. */
const POSTS_READ = 200;
const TITLE_LENGTH = 80;

const tagged = (url: string, name: string): string =>
  withCampaign(url, { source: 'instagram', medium: 'social', name });

function itemLink(platform: Platform, company: Company, { title, slug, image }: ItemHead): ProfileLink {
  return { title, url: tagged(itemUrl(platform, company, slug), slug), image: presentImage(platform, image) };
}

/** The first address in a caption, under the caption's first line. */
function linkIn(caption: string): Omit<ProfileLink, 'image'> | undefined {
  const [typed] = twitterText.extractUrls(caption);
  if (!typed) return undefined;
  // Within a sentence the address stays, or the words would make no sense.
  const words = caption
    .split('\n')
    .map((line) => line.trim())
    .map((line) => (line.endsWith(typed) ? line.slice(0, -typed.length) : line).replace(/[\s:]+$/, ''))
    .find(Boolean);
  return { title: clip(words || typed, TITLE_LENGTH), url: /^https?:/i.test(typed) ? typed : `https://${typed}` };
}

async function postedLinks(platform: Platform, company: Company): Promise<ProfileLink[]> {
  const rows = await platform.db
    .select({ item: headColumns, caption: posts.sentText, pictures: composedPosts.pictures })
    .from(posts)
    .leftJoin(items, eq(items.id, posts.itemId))
    .leftJoin(composedPosts, eq(composedPosts.id, posts.composedId))
    .where(
      and(
        eq(posts.companyId, company.id),
        eq(posts.network, 'instagram'),
        eq(posts.status, 'posted'),
        eq(posts.isUnwanted, false),
        or(isNull(posts.itemId), shownBy(company)),
      ),
    )
    .orderBy(desc(posts.postedAt))
    .limit(POSTS_READ);
  const links = rows.flatMap(({ item, caption, pictures }) => {
    if (item) return itemLink(platform, company, item);
    const link = linkIn(caption ?? '');
    return link ? { ...link, image: presentImage(platform, pictures?.[0]?.image) } : [];
  });
  return links.filter((link, index) => links.findIndex(({ url }) => url === link.url) === index).slice(0, MOST_POSTED);
}

async function render(platform: Platform, company: Company): Promise<string> {
  const posted = await postedLinks(platform, company);
  const newest = await platform.db
    .select(headColumns)
    .from(items)
    .where(shownBy(company))
    .orderBy(...NEWEST_FIRST)
    .limit(posted.length + MOST_BESIDES);
  const more = newest
    .map((item) => itemLink(platform, company, item))
    .filter(({ url }) => !posted.some((link) => link.url === url))
    .slice(0, MOST_BESIDES);
  const streamUrl = tagged(homeOf(platform, company).url, 'profile');
  return renderLinksPage(streamTranslator(company), {
    company: presentPublicCompany(platform, company),
    posted,
    more,
    streamUrl,
  });
}

export function registerLinksPage(app: FastifyInstance, platform: Platform): void {
  app.get<{ Params: { company: string } }>('/links/:company', ({ params }, reply) =>
    sendPage(platform, reply, params.company, (company) => render(platform, company)),
  );
}
