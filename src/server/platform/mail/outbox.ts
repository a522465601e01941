import { readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Clock } from '../clock.ts';
import { writeDurably } from '../files/durable.ts';
import { newId } from '../ids.ts';
import { errorCode } from '../startup-error.ts';

/** Where mail goes while no mail server is set: a folder of `.eml` files. */
export interface Outbox {
  put(message: Buffer): Promise<void>;
  /** Newest first. */
  ids(): Promise<string[]>;
  get(id: string): Promise<Buffer | undefined>;
  /** Removes every mail that has this text in a header. */
  removeWithHeader(text: string): Promise<void>;
}

const ID = /^\d{17}-[\da-f]{24}$/;

export function createOutbox(dataDir: string, clock: Clock): Outbox {
  const folder = join(dataDir, 'outbox');
  const unlessMissing = (error: unknown): undefined => {
    if (errorCode(error) !== 'ENOENT') throw error;
  };
  return {
    put: (message) =>
      writeDurably(join(folder, `${clock.now().toISOString().replace(/\D/g, '')}-${newId()}.eml`), message),
    async ids() {
      const names = (await readdir(folder).catch(unlessMissing)) ?? [];
      const ids = names.map((name) => name.replace(/\.eml$/, '')).filter((id) => ID.test(id));
      return ids.sort().reverse();
    },
    get: async (id) => (ID.test(id) ? readFile(join(folder, `${id}.eml`)).catch(unlessMissing) : undefined),
    async removeWithHeader(text) {
      for (const id of await this.ids()) {
        const message = await this.get(id);
        const headers = message?.subarray(0, message.indexOf('\r\n\r\n'));
        if (headers?.includes(text)) await rm(join(folder, `${id}.eml`), { force: true });
      }
    },
  };
}
