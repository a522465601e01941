import { idFrom } from '../../../platform/ids.ts';
import type { Platform } from '../../../platform/platform.ts';
import { type Company, itemUrl } from '../../companies/index.ts';
import { type ImportedArticle, withText } from '../../content/index.ts';
import type { Post } from '../reading/post.ts';
import { inBlogThread } from '../reading/thread.ts';
import { pageKey } from '../reading/values.ts';
import type { ImageCopier } from './images.ts';
import type { Plan } from './plan.ts';

/** What lasts from one batch of an import to the next. */
export interface Run {
  importId: string;
  company: Company;
  plan: Plan;
  copyImages: ImageCopier;
}

export interface Arrival {
  post: Post;
  article: Omit<ImportedArticle, 'bylineId'>;
  notes: string[];
  /** Where the images of its body were stored. */
  folders: string[];
}

function statusOf({ state }: Post, date: Date | null, now: Date): ImportedArticle['status'] {
  if (state === 'draft') return 'pool';
  return state === 'scheduled' || (date && date > now) ? 'queue' : 'stream';
}

/** The slow part of adding a post, which holds no lock. */
export async function prepareArticle(
  platform: Platform,
  { importId, company, plan, copyImages }: Run,
  post: Post,
): Promise<Arrival> {
  // An attempt after a crash gets the same id, and so stores its images in the same place.
  const item = { id: idFrom(importId, post.key), companyId: company.id };
  const { cover, copies, notes } = await copyImages(item, post);
  const links = new Map<string, string>();
  for (const href of post.links) {
    const slug = plan.destinations.get(pageKey(href));
    if (slug) links.set(href, itemUrl(platform, company, slug) + (/#.*/.exec(href)?.[0] ?? ''));
  }
  const content =
    copies.size + links.size > 0
      ? await inBlogThread('readdress', { content: post.content, images: copies, links })
      : post.content;

  const { title, excerpt: description, topics: services, gated, searchTitle, searchDescription, noindex } = post;
  const text = { ...item, title, description, content, services };
  const [date, now] = [post.date ? new Date(post.date) : null, platform.clock.now()];
  const article = {
    ...text,
    ...(await withText('derivedColumns', { item: { ...text, pages: [], venue: '' }, language: company.language })),
    slug: plan.slugs.get(post.key) ?? post.slug,
    status: statusOf(post, date, now),
    image: cover,
    imageDescription: post.cover?.alt ?? '',
    gated,
    searchTitle,
    searchDescription,
    noindex,
    date,
    modified: post.modified ? new Date(post.modified) : null,
  };
  if (article.slug !== post.slug)
    notes.push(`Another item has or had the address “${post.slug}”, so this one is at “${article.slug}”.`);
  if (article.status === 'queue' && (date ?? now) <= now)
    notes.push('It was scheduled for a time that has passed, so it is held in the queue.');
  if (article.status === 'stream' && !date) notes.push('It had no date, so it shows the day of the import.');
  const folders = Array.from(copies.values(), ({ src }) => src.replace(/^\/files\/|\/[^/]+$/g, ''));
  return { post, article, folders, notes: [...post.notes, ...notes].slice(0, 30) };
}
