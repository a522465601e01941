import { and, eq } from 'drizzle-orm';
import { pageAddress } from '../../../../plugin/render.tsx';
import { type Endpoint, on } from '../../http/endpoint.ts';
import { fromNow, HOUR } from '../../platform/clock.ts';
import { t } from '../../platform/languages/current.ts';
import type { Platform } from '../../platform/platform.ts';
import { defineToken } from '../../platform/security/tokens.ts';
import { findIssuer } from '../accounts/index.ts';
import { type Company, companyFor, hostedUrl, visibleTypes } from '../companies/index.ts';
import { type ItemHead, type ItemRow, itemColumns, itemFor, items, readableBy } from '../content/index.ts';

const LIFETIME = HOUR;

/** A link shows only what its issuer may read at that moment. */
const previewToken = defineToken<{ companyId: string; itemId?: string; issuerId: string }>('preview', LIFETIME);

export const previewEndpoints: Endpoint[] = [
  on('POST previews/', async ({ platform, caller, body: { company_name, item_id } }) => {
    const company = await companyFor(platform, caller, company_name);
    if (item_id) await itemFor(platform, caller, { id: item_id, companyName: company_name });
    const claims = { companyId: company.id, itemId: item_id, issuerId: caller.userId };
    const token = await previewToken.sign(platform, claims);
    return {
      // By id, because a draft's slug follows its title.
      url: pageAddress(hostedUrl(platform, company), { item: item_id }, `preview=${token}`),
      expires_at: fromNow(platform.clock, LIFETIME).toISOString(),
    };
  }),
];

/** What a preview link opens besides the public stream: one item at most. Undefined if the link no longer holds. */
export async function openPreview(
  platform: Platform,
  company: Company,
  token: string,
): Promise<{ item?: ItemRow } | undefined> {
  const claims = await previewToken.verify(platform, token);
  if (claims?.companyId !== company.id) return undefined;
  const issuer = await findIssuer(platform, claims.issuerId, company.id);
  if (!issuer) return undefined;
  if (!claims.itemId) return {};
  const [item] = await platform.db
    .select(itemColumns)
    .from(items)
    .where(and(eq(items.id, claims.itemId), readableBy(issuer)));
  return { item };
}

/** How the preview of an item differs from what visitors get. */
export function remarkOn(company: Company, item: ItemHead): string {
  const hidden = !visibleTypes(company).includes(item.type);
  return [
    item.status !== 'stream' && t('This is not published.'),
    hidden && t('Items of this kind are hidden from visitors.'),
    item.gated && t('Visitors must register to read it in full.'),
  ]
    .filter(Boolean)
    .join(' ');
}
