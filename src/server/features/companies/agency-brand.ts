import { formatHex } from 'culori';
import { eq } from 'drizzle-orm';
import type { Brand } from '../../../api/contract/brand.ts';
import { readableOn } from '../../../api/readable-color.ts';
import { type Endpoint, on } from '../../http/endpoint.ts';
import { readImageUpload } from '../../http/uploads.ts';
import { partnerFolder, presentImage, storeImage } from '../../platform/files/stored-image.ts';
import { STAFF_LANGUAGE } from '../../platform/languages/current.ts';
import type { Letterhead } from '../../platform/mail/letter.ts';
import { mailLogoUrl } from '../../platform/mail/pictures.ts';
import type { Platform } from '../../platform/platform.ts';
import { changePartner, partnerFor, partnerOf } from './partners.ts';
import { type Partner, partners } from './tables.ts';

export function presentBrand(platform: Platform, { name, color, logo }: Partner): Brand {
  const accent = formatHex(readableOn('light', color)) ?? null;
  return { name, color, accent, logo_url: presentImage(platform, logo)?.url ?? null };
}

/** For mail to a client. What goes to the client's own readers has the company's letterhead. */
export async function agencyLetterhead(platform: Platform, of: { partnerId: string }): Promise<Letterhead> {
  const { name, color, logo } = await partnerOf(platform, of);
  return { name, color, logoUrl: mailLogoUrl(platform, logo ?? undefined) };
}

/** An address in the dashboard that shows the agency's brand, and speaks the reader's language, even before sign-in. */
export function brandedUrl({ config }: Platform, of: { partnerId: string }, path: string, language: string): string {
  const url = `${config.publicUrl}${path}${path.includes('?') ? '&' : '?'}agency=${of.partnerId}`;
  return language === STAFF_LANGUAGE ? url : `${url}&language=${language}`;
}

/** Most installs serve one agency, whose clients then need no special address. */
async function onlyBrandedAgency({ db }: Platform): Promise<Partner | undefined> {
  const [first, second] = await db.select().from(partners).where(eq(partners.isSample, false)).limit(2);
  return !second && (first?.color || first?.logo) ? first : undefined;
}

export const brandEndpoints: Endpoint[] = [
  on('GET brand/', async ({ platform, query: { agency } }) => {
    const [named] = agency ? await platform.db.select().from(partners).where(eq(partners.id, agency)) : [];
    const partner = named ?? (await onlyBrandedAgency(platform));
    return { brand: partner ? presentBrand(platform, partner) : null };
  }),

  // An earlier logo's files stay until the partner is deleted, since mail that was sent shows them.
  on('POST partners/{partner_id}/logo', async ({ platform, caller, params, request }) => {
    const partner = await partnerFor(platform, caller, params.partner_id);
    const picture = await readImageUpload(request, { card: 'contain' });
    const logo = await storeImage(platform, `${partnerFolder(partner.id)}/images/logo`, picture);
    return presentBrand(platform, await changePartner(platform, partner, { logo }));
  }),

  on('DELETE partners/{partner_id}/logo', async ({ platform, caller, params }) => {
    const partner = await partnerFor(platform, caller, params.partner_id);
    return presentBrand(platform, await changePartner(platform, partner, { logo: null }));
  }),
];
