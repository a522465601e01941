import { eq } from 'drizzle-orm';
import type { Staff } from '../../http/caller.ts';
import { notFound } from '../../http/errors.ts';
import { only } from '../../platform/database/database.ts';
import type { Platform } from '../../platform/platform.ts';
import { type Partner, partners } from './tables.ts';

export async function createPartner(
  { db, clock }: Platform,
  partner: { name: string; isSample?: boolean },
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
