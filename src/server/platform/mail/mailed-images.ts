import { eq } from 'drizzle-orm';
import { companyFolder } from '../files/stored-image.ts';
import type { Platform } from '../platform.ts';
import { mailedImages } from './tables.ts';

/** All but a card are made from the WebP of the same name. */
const SHOWN = /<img src="[^"]*\/files\/(companies\/(\w+)\/images\/\w+\/\w+\/\w+)\.(?:jpg|png|webp)"/g;

/** Mail is read for years, so the images that it shows outlast their replacement. Joins the current transaction. */
export async function keepImagesOf({ db }: Platform, { html }: { html: string }): Promise<void> {
  const rows = [...html.matchAll(SHOWN)].map(([, name = '', companyId = '']) => ({
    companyId,
    path: `${name}.${name.endsWith('/card') ? 'jpg' : 'webp'}`,
  }));
  if (rows.length > 0) await db.insert(mailedImages).values(rows).onConflictDoNothing();
}

/** Removes a file or a folder, but for the images that mail has shown. Those go with their company's whole folder. */
export async function removeUnlessMailed({ db, files }: Platform, path: string): Promise<void> {
  const [, companyId = ''] = path.split('/');
  const ofCompany = eq(mailedImages.companyId, companyId);
  if (path === companyFolder(companyId)) await db.delete(mailedImages).where(ofCompany);
  const rows = await db.select().from(mailedImages).where(ofCompany);
  const kept = rows.map((row) => row.path).filter((mailed) => `${mailed}/`.startsWith(`${path}/`));
  if (kept.length === 0) return files.remove(path);
  if (kept.includes(path)) return;
  for await (const inside of files.list(path)) if (!kept.includes(inside)) await files.remove(inside);
}
