import { DateTime } from 'luxon';
import type { Blog, OpenUpload, ReadOptions, SourcePost } from '../reading/post.ts';
import { asInstant, asText, type Fields } from '../reading/values.ts';
import { bodyOf } from './body.ts';
import { rowsOf } from './rows.ts';
import { isPage, isSet, readSite, relatedTo, type Site } from './site.ts';

export async function openGhost(open: OpenUpload, { siteUrl, website }: ReadOptions): Promise<Blog> {
  const site = await readSite(open);
  const url = (siteUrl ?? website ?? '').replace(/\/$/, '');
  const assumed = url
    ? `It is taken to be ${url}.`
    : 'Without it, the images that were uploaded to Ghost are left out.';

  async function* posts(): AsyncGenerator<SourcePost> {
    for await (const [, row] of rowsOf(open, 'posts')) if (!isPage(row)) yield postOf(row, site, url);
  }
  return {
    source: 'Ghost',
    title: site.settings.get('title') ?? '',
    url,
    left_out: site.leftOut,
    notes: siteUrl ? [] : [`A Ghost export does not hold the blog’s address, and none was given. ${assumed}`],
    archives: [
      { address: `${url}/rss` },
      ...Array.from(site.tags.values(), ({ name, slug }) => ({ address: `${url}/tag/${slug}`, topic: name })),
      ...Array.from(site.users.values(), ({ name, slug }) => ({ address: `${url}/author/${slug}`, author: name })),
    ],
    posts: posts(),
  };
}

function postOf(row: Fields, site: Site, url: string): SourcePost {
  // Ghost 3 moved some of a post's fields to a table of their own.
  const [meta] = relatedTo(row, 'posts_meta', site);
  const read = (name: string): string => asText(row[name]) || asText(meta?.[name]);
  const tags = relatedTo(row, 'posts_tags', site).flatMap(({ tag_id }) => site.tags.get(asText(tag_id)) ?? []);
  const authorIds = [...relatedTo(row, 'posts_authors', site), row].map(({ author_id }) => asText(author_id));
  const [author, ...coauthors] = [...new Set(authorIds)].flatMap((id) => site.users.get(id) ?? []);
  const [status, slug, cover] = [read('status'), read('slug'), read('feature_image')];
  const gated = !['', 'public'].includes(read('visibility'));
  const date = asInstant(row.published_at) ?? (status === 'draft' ? undefined : asInstant(row.created_at));
  const isMailOnly = status === 'sent' || isSet(meta?.email_only) || isSet(row.email_only);

  const notes: string[] = [];
  if (isMailOnly) notes.push('It was only for email, so it is in the pool.');
  if (gated && read('visibility') !== 'members') {
    notes.push('It was for paying members. It is gated here, so anyone who registers can read it.');
  }
  if (coauthors.length > 0)
    notes.push(`An item has one author, so its by-line lacks ${coauthors.map(({ name }) => name).join(', ')}.`);

  const zone = site.settings.get('timezone') ?? site.settings.get('active_timezone') ?? 'utc';
  const [year, month, day] =
    DateTime.fromISO(date ?? '', { zone })
      .toISODate()
      ?.split('-') ?? [];
  const parts: Fields = {
    slug,
    year,
    month,
    day,
    id: row.id,
    primary_tag: tags[0]?.slug ?? 'all',
    primary_author: author?.slug,
    author: author?.slug,
  };
  const path = (site.settings.get('permalinks') || '/:slug/').replace(/:(\w+)/g, (_, name) => asText(parts[name]));

  return {
    key: read('uuid') || `${read('id')} ${slug}`,
    title: read('title'),
    slug,
    state: !isMailOnly && (status === 'published' || status === 'scheduled') ? status : 'draft',
    gated,
    date,
    modified: asInstant(row.updated_at),
    author: author?.name,
    topics: tags.map(({ name }) => name),
    excerpt: read('custom_excerpt').trim(),
    cover: cover ? { src: cover.replace('__GHOST_URL__', () => url), alt: read('feature_image_alt') } : undefined,
    searchTitle: read('meta_title'),
    searchDescription: read('meta_description'),
    noindex: false,
    addresses: slug ? [url + path] : [],
    body: (conversion) => bodyOf(row, { url, gated }, conversion),
    notes,
  };
}
