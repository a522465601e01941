import { eq } from 'drizzle-orm';
import { hasTrait } from '../../../api/content-types.ts';
import type { ItemBasics } from '../../../api/contract/item.ts';
import type { Platform } from '../../platform/platform.ts';
import { items, type MailBodyOrder, withText } from '../content/index.ts';
import { MAX_MAIL_BYTES } from './letters/copies.ts';

export type FullText = Record<'html' | 'text', string>;

/** The ids and bodies of the open articles among the teasers, but for those that no mail could hold. */
export async function* fullTextsOf(
  platform: Platform,
  teasers: ItemBasics[],
  setting: Omit<MailBodyOrder, 'stored' | 'url'>,
): AsyncGenerator<[string, FullText]> {
  for (const { id, url } of teasers.filter(({ type }) => hasTrait(type, 'general'))) {
    const [item] = await platform.db
      .select({ content: items.content, gated: items.gated })
      .from(items)
      .where(eq(items.id, id));
    if (!item?.content || item.gated || item.content.length > MAX_MAIL_BYTES) continue;
    yield [id, await withText('mailBody', { ...setting, stored: item.content, url })];
  }
}
