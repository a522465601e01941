import { and, eq, notExists } from 'drizzle-orm';
import type { Staff } from '../../http/caller.ts';
import { conflict, notFound } from '../../http/errors.ts';
import { only } from '../../platform/database/database.ts';
import { forgetEventsOfPartner, recordEvent } from '../../platform/events/events.ts';
import { removeFiles } from '../../platform/files/remove-files.ts';
import { partnerFolder } from '../../platform/files/stored-image.ts';
import type { Platform } from '../../platform/platform.ts';
import { agencyColorChanged, agencyLogoChanged, agencyRenamed } from './events.ts';
import { companies, type Partner, partners } from './tables.ts';

export async function createPartner(
  { db, clock }: Platform,
  partner: { id?: string; name: string; isSample?: boolean; color?: string },
): Promise<Partner> {
  return only(
    await db
      .insert(partners)
      .values({ ...partner, createdAt: clock.now() })
      .returning(),
  );
}

/** The caller's own partner, or for the owner any that is named. */
export async function partnerFor({ db }: Platform, staff: Staff, id = staff.partnerId): Promise<Partner> {
  const [partner] = await db.select().from(partners).where(eq(partners.id, id));
  if (!partner || !(staff.isOwner || partner.id === staff.partnerId)) throw notFound('Partner');
  return partner;
}

export async function partnerOf({ db }: Platform, { partnerId }: { partnerId: string }): Promise<Partner> {
  return only(await db.select().from(partners).where(eq(partners.id, partnerId)));
}

export function changePartner(
  platform: Platform,
  before: Partner,
  changes: Partial<Pick<Partner, 'name' | 'color' | 'logo' | 'requiresTwoFactor'>>,
): Promise<Partner> {
  const { id } = before;
  const { name = before.name, color = before.color, logo = before.logo } = changes;
  const scope = { companyId: null, partnerId: id };
  return platform.transaction(async () => {
    if (name !== before.name) await recordEvent(platform, agencyRenamed, scope, { name });
    if (color !== before.color) await recordEvent(platform, agencyColorChanged, scope, { isRemoved: !color });
    if (logo !== before.logo) await recordEvent(platform, agencyLogoChanged, scope, { isRemoved: !logo });
    // With the id, an empty change is still a valid statement.
    return only(
      await platform.db
        .update(partners)
        .set({ ...changes, id })
        .where(eq(partners.id, id))
        .returning(),
    );
  });
}

/** Deletes the partner, its users and its logos. Refuses while it has companies, which must be deleted explicitly. */
export function deletePartner(platform: Platform, partner: Partner): Promise<void> {
  const { db, jobs } = platform;
  const noCompanies = notExists(db.select().from(companies).where(eq(companies.partnerId, partner.id)));
  return platform.transaction(async () => {
    const { rowCount } = await db.delete(partners).where(and(eq(partners.id, partner.id), noCompanies));
    if (!rowCount) throw conflict('has_companies', `Delete the companies of ${partner.name} first.`);
    await forgetEventsOfPartner(platform, partner.id);
    await jobs.enqueue(removeFiles, { paths: [partnerFolder(partner.id)] });
  });
}
