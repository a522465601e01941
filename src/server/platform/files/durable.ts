import { mkdir, open, rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { newId } from '../ids.ts';

/** Ends the name of a file that is still being written. */
export const UNFINISHED = '.partial';

/** Once this resolves the file survives a power cut, and no reader has ever seen half of it. */
export async function writeDurably(path: string, bytes: Uint8Array): Promise<void> {
  const folder = dirname(path);
  const firstCreated = await mkdir(folder, { recursive: true, mode: 0o700 });
  const draft = `${path}.${newId()}${UNFINISHED}`;
  const file = await open(draft, 'w', 0o600);
  try {
    await file.writeFile(bytes);
    await file.sync();
  } catch (error) {
    await rm(draft, { force: true });
    throw error;
  } finally {
    await file.close();
  }
  await rename(draft, path);

  // Each new name lives in its parent folder, which needs a flush of its own.
  const top = dirname(firstCreated ?? path);
  for (let current = folder; current.length > top.length; current = dirname(current)) await flushFolder(current);
  await flushFolder(top);
}

export async function flushFolder(path: string): Promise<void> {
  // Windows cannot open a folder, and journals renames itself.
  if (process.platform === 'win32') return;
  const folder = await open(path, 'r');
  await folder.sync().finally(() => folder.close());
}
