import type { ImportContents } from '../../../../api/contract/imports.ts';
import type { HtmlElement } from '../../../../api/html.ts';

/** Its message says what is wrong with the file, and what to do. */
export class UnreadableExport extends Error {}

export const cutOff = (): UnreadableExport =>
  new UnreadableExport('The file is cut off before its end. Export it again, and let the download finish.');

/** The bytes of the upload. Each call starts from the beginning. */
export type OpenUpload = () => AsyncIterable<Uint8Array>;

export interface ReadOptions {
  /** The old blog's address, as it was given. */
  siteUrl?: string;
  /** The company's website, which is assumed where neither the file nor the person names the blog. */
  website?: string;
  /** For dates that name none. */
  timeZone: string;
}

/** What turning one body into ours gathers. */
export interface Conversion {
  notes: Set<string>;
  /** For each full-size image, the smaller one that the post showed. */
  thumbnails: Map<string, string>;
}

export interface PostFields {
  /** Tells the post from any other, in every export of its blog. */
  key: string;
  title: string;
  slug: string;
  state: 'published' | 'scheduled' | 'draft';
  gated: boolean;
  date?: string;
  modified?: string;
  author?: string;
  topics: string[];
  excerpt: string;
  cover?: { src: string; alt: string };
  searchTitle: string;
  searchDescription: string;
  noindex: boolean;
  /** Where it was, its main address first. They are paths if the blog's own address is unknown. */
  addresses: string[];
}

export interface SourcePost extends PostFields {
  /** In the markup that the document model reads. */
  body(conversion: Conversion): HtmlElement;
  notes: string[];
}

/** A post as it waits to be written. */
export interface Post extends PostFields {
  content: string;
  images: { src: string; thumbnail?: string }[];
  /** Its links that stay on the old blog's site. */
  links: string[];
  notes: string[];
}

/** An old page that listed a topic's or an author's posts or, with neither, the feed. */
export interface Archive {
  address: string;
  topic?: string;
  author?: string;
}

/** A file that has been checked from end to end, and whose posts can now be gone through. */
export interface Blog extends Pick<ImportContents, 'source' | 'left_out' | 'notes'> {
  title: string;
  /** Without a closing slash. Empty if unknown. */
  url: string;
  archives: Archive[];
  posts: AsyncIterable<SourcePost>;
}

/** What must be known of all posts before the first is written. */
export interface Outline {
  posts: Pick<Post, 'key' | 'slug' | 'state' | 'addresses' | 'author'>[];
  archives: Archive[];
}
