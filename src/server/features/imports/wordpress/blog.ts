import type { HtmlElement } from '../../../../api/html.ts';
import { textOfHtml } from '../reading/markup.ts';
import type { Archive, Blog, OpenUpload, ReadOptions, SourcePost } from '../reading/post.ts';
import { asInstant } from '../reading/values.ts';
import { bodyOf } from './body.ts';
import { childrenOf, entriesOf, field, metaOf, textOf } from './entries.ts';
import { isForMembers } from './members.ts';
import { searchFieldsOf } from './search-fields.ts';
import { isPost, readSite, type Site } from './site.ts';

export async function openWordPress(open: OpenUpload, { siteUrl, website, timeZone }: ReadOptions): Promise<Blog> {
  const site = await readSite(open);
  const { channel } = site;
  const candidates = [siteUrl, channel.get('wp:base_blog_url'), channel.get('link'), website];
  const url = candidates.find((address) => /^https?:\/\//.test(address ?? ''))?.replace(/\/$/, '') ?? '';
  const isWordPress = channel.has('generator') || channel.has('wp:base_site_url') || channel.has('wp:base_blog_url');

  async function* posts(): AsyncGenerator<SourcePost> {
    for await (const entry of entriesOf(open)) if (isPost(entry)) yield postOf(entry, site, url, timeZone);
  }
  return {
    source: isWordPress ? 'WordPress' : 'Squarespace',
    title: textOfHtml(channel.get('title') ?? ''),
    url,
    left_out: site.leftOut,
    notes: site.membersPlugin
      ? [
          `This blog uses ${site.membersPlugin}, and the file does not say which posts were for members. All are gated here: open those that were public.`,
        ]
      : [],
    archives: isWordPress ? archivesOf(site, url) : [],
    posts: posts(),
  };
}

function postOf(item: HtmlElement, site: Site, url: string, timeZone: string): SourcePost {
  const read = (tag: string): string => field(item, tag);
  const dated = (tag: string): string | undefined => asInstant(read(`${tag}_gmt`));
  const [id, status, slug, guid] = [read('wp:post_id'), read('wp:status'), read('wp:post_name'), read('guid')];
  const link = read('link') && (URL.parse(read('link'), url || undefined)?.href ?? read('link'));
  const coverId = metaOf(item, '_thumbnail_id')[0];
  const cover = site.attachments.get(coverId ?? '');

  const notes: string[] = [];
  if (status === 'private') notes.push('It was private, so it is in the pool.');
  if (read('wp:post_password')) notes.push('It had a password, so it is in the pool.');
  const isOpen = notes.length === 0;
  const gated = isForMembers(item);
  if (gated) notes.push('Some or all of it was for members. It is gated here, so anyone who registers can read it.');
  if (Number(coverId) > 0 && !cover)
    notes.push('Its cover is not in the file. An export of all content has the covers.');

  const isUnpublished = status === 'draft' || status === 'pending';
  const fields = {
    title: textOfHtml(read('title')),
    excerpt: textOfHtml(read('excerpt:encoded')),
    author: site.authors.get(read('dc:creator')) || read('dc:creator'),
    topics: childrenOf(item, 'category')
      .filter(({ attributes }) => attributes.domain === 'category')
      .map((category) => textOfHtml(textOf(category)))
      .filter((name) => !/^uncategori[sz]ed$/i.test(name)),
    // A draft that was never published has no GMT date, and its other dates are not those of a publication.
    date:
      dated('wp:post_date') ??
      (isUnpublished ? undefined : (asInstant(read('pubDate')) ?? asInstant(read('wp:post_date'), timeZone))),
  };
  const formerLinks = slug ? metaOf(item, '_wp_old_slug').map((old) => withSlug(link, slug, old)) : [];

  return {
    ...fields,
    ...searchFieldsOf(item, fields, site),
    // Squarespace gives no guid, and numbers its posts anew in each export.
    key: guid
      ? `${guid.replace(/^https?:\/\/(www\.)?/, '')} ${id}`
      : `${site.channel.get('link')} ${read('link') || id} ${slug}`,
    slug,
    state: (isOpen && ((status === 'publish' && 'published') || (status === 'future' && 'scheduled'))) || 'draft',
    gated: gated || site.membersPlugin !== undefined,
    modified: dated('wp:post_modified'),
    cover: cover && { src: cover.src, alt: cover.alt },
    addresses: [link, ...formerLinks, ...(guid && id ? [`${url}/?p=${id}`] : [])],
    body: (conversion) => bodyOf(item, site, conversion),
    notes,
  };
}

function withSlug(link: string, slug: string, other: string): string {
  const at = link.lastIndexOf(`/${slug}`);
  return at < 0 ? '' : `${link.slice(0, at)}/${other}${link.slice(at + slug.length + 1)}`;
}

const FEEDS = ['/feed', '/feed/rss', '/feed/rss2', '/feed/atom', '/feed/rdf', '/?feed=rss2', '/?feed=atom'];

/** At WordPress's usual addresses, since the file does not give them. */
function archivesOf({ categories, authors }: Site, url: string): Archive[] {
  function pathOf(slug: string, depth = 0): string {
    const parent = categories.get(slug)?.parent;
    return parent && depth < 10 ? `${pathOf(parent, depth + 1)}/${slug}` : slug;
  }
  return [
    ...FEEDS.map((feed) => ({ address: url + feed })),
    ...Array.from(categories, ([slug, { name }]) => ({ address: `${url}/category/${pathOf(slug)}`, topic: name })),
    ...Array.from(authors, ([login, name]) => ({ address: `${url}/author/${login}`, author: name || login })),
  ].filter(({ address }) => !address.includes('@'));
}
