import { open, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { errorCode } from '../startup-error.ts';
import { writeDurably } from './durable.ts';

export interface StoredFile {
  size: number;
  stream: Readable;
}

/** Files by relative path. A path is written once and never changed, so files can be cached for ever. */
export interface FileStore {
  put(path: string, bytes: Uint8Array): Promise<void>;
  get(path: string): Promise<StoredFile | undefined>;
  /** Removes a file, or a folder with all that is in it. */
  remove(path: string): Promise<void>;
}

const SEGMENTS = /^[\w-][\w.-]*(\/[\w-][\w.-]*)*$/;

export function diskFileStore(root: string): FileStore {
  function locate(path: string): string {
    if (!SEGMENTS.test(path)) throw new Error(`"${path}" is not a path inside the file store.`);
    return join(root, path);
  }

  return {
    put: async (path, bytes) => writeDurably(locate(path), bytes),
    remove: async (path) => rm(locate(path), { recursive: true, force: true }),
    async get(path) {
      try {
        const file = await open(locate(path));
        return { size: (await file.stat()).size, stream: file.createReadStream() };
      } catch (error) {
        if (errorCode(error) === 'ENOENT') return undefined;
        throw error;
      }
    },
  };
}
