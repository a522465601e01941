import type { Readable } from 'node:stream';
import { json } from 'node:stream/consumers';
import { MEGABYTE } from '../../http/limits.ts';
import { openFileStore } from '../../platform/files/file-store.ts';
import type { Settings } from '../../platform/settings/settings.ts';
import { type Outline, type Post, UnreadableExport } from './reading/post.ts';

/** How many posts are stored together, and later prepared at once. */
export const BATCH = 10;
const PART_SIZE = 4 * MEGABYTE;

/** What one import keeps while it runs. Any node can read it, and no route, export or backup does. */
export interface ImportFiles {
  /** Resolves to the number of parts. */
  putUpload(upload: AsyncIterable<Buffer>): Promise<number>;
  readUpload(parts: number): AsyncIterable<Uint8Array>;
  removeUpload(): Promise<void>;
  /** `first` is the position of its first post in the file. */
  putBatch(first: number, posts: Post[]): Promise<void>;
  batch(first: number): Promise<Post[]>;
  putOutline(outline: Outline): Promise<void>;
  outline(): Promise<Outline>;
  remove(): Promise<void>;
}

/** PostgreSQL stores neither a zero character nor half of a surrogate pair. */
export function storableJson(value: unknown): string {
  return JSON.stringify(value, (_, part) => (typeof part === 'string' ? part.replace(/[\0\p{Cs}]/gu, '') : part));
}

export function importFiles(settings: Settings, importId: string): ImportFiles {
  const store = openFileStore(settings, 'imports');
  const put = (name: string, value: unknown): Promise<void> =>
    store.put(`${importId}/${name}`, Buffer.from(storableJson(value)));

  async function open(name: string): Promise<Readable> {
    const file = await store.get(`${importId}/${name}`);
    if (file) return file.stream;
    throw new UnreadableExport('The uploaded file is no longer here. Import it again: nothing is added twice.');
  }

  return {
    async putUpload(upload) {
      let [parts, size, chunks] = [0, 0, [] as Buffer[]];
      async function flush(): Promise<void> {
        await store.put(`${importId}/upload/${parts++}`, Buffer.concat(chunks));
        [size, chunks] = [0, []];
      }
      for await (const chunk of upload) {
        chunks.push(chunk);
        size += chunk.length;
        if (size >= PART_SIZE) await flush();
      }
      if (size > 0) await flush();
      return parts;
    },
    async *readUpload(parts) {
      for (let part = 0; part < parts; part++) yield* await open(`upload/${part}`);
    },
    removeUpload: () => store.remove(`${importId}/upload`),
    putBatch: (first, posts) => put(`posts/${first}.json`, posts),
    batch: async (first) => (await json(await open(`posts/${first}.json`))) as Post[],
    putOutline: (outline) => put('outline.json', outline),
    outline: async () => (await json(await open('outline.json'))) as Outline,
    remove: () => store.remove(importId),
  };
}

/** The imports that have files. */
export async function importsWithFiles(settings: Settings): Promise<string[]> {
  const ids = new Set<string>();
  for await (const path of openFileStore(settings, 'imports').list()) ids.add(path.replace(/\/.*/, ''));
  return [...ids];
}
