import { and, eq } from 'drizzle-orm';
import { leadingColor } from '../../../api/brand-colors.ts';
import type { PartnerSummary } from '../../../api/contract/people.ts';
import type { Staff } from '../../http/caller.ts';
import { createOnce } from '../../http/create-once.ts';
import { type Endpoint, on } from '../../http/endpoint.ts';
import { conflict } from '../../http/errors.ts';
import { only } from '../../platform/database/database.ts';
import type { Platform } from '../../platform/platform.ts';
import {
  changePartner,
  companies,
  createPartner,
  deletePartner,
  partnerFor,
  partners,
  presentBrand,
  visibleTo,
} from '../companies/index.ts';
import { knownTo } from './people.ts';
import { isNotRemoved, users } from './tables.ts';

/** One partner, or without an id all of them. */
async function listPartners(platform: Platform, viewer: Staff, id?: string): Promise<PartnerSummary[]> {
  const { db } = platform;
  const found = await db
    .select({
      partner: partners,
      id: partners.id,
      name: partners.name,
      is_sample: partners.isSample,
      requires_two_factor: partners.requiresTwoFactor,
      company_count: db.$count(companies, and(eq(companies.partnerId, partners.id), visibleTo(viewer))),
      people_count: db.$count(users, and(eq(users.partnerId, partners.id), knownTo(viewer), isNotRemoved)),
    })
    .from(partners)
    .where(id === undefined ? undefined : eq(partners.id, id));
  return found
    .map(({ partner, ...summary }) => ({ ...summary, brand: presentBrand(platform, partner) }))
    .sort((a, b) => a.name.localeCompare(b.name, 'en'));
}

export const partnerEndpoints: Endpoint[] = [
  on('GET partners/', async ({ platform, caller }) => {
    const items = await listPartners(platform, caller, caller.isOwner ? undefined : caller.partnerId);
    return { items, total_count: items.length };
  }),

  on('POST partners/', async (call) => {
    const { platform, caller, body } = call;
    const partner = await createOnce(call, {
      find: (id) => partnerFor(platform, caller, id),
      create: (id) => createPartner(platform, { ...body, id }),
    });
    return only(await listPartners(platform, caller, partner.id));
  }),

  on('PATCH partners/{partner_id}', async ({ platform, caller, params, body }) => {
    const partner = await partnerFor(platform, caller, params.partner_id);
    const color = body.color === undefined ? undefined : (leadingColor([body.color]) ?? null);
    await changePartner(platform, partner, { name: body.name, color });
    return only(await listPartners(platform, caller, partner.id));
  }),

  on('DELETE partners/{partner_id}', async ({ platform, caller, params }) => {
    const partner = await partnerFor(platform, caller, params.partner_id);
    if (partner.id === caller.partnerId) throw conflict('own_partner', 'Your own partner cannot be deleted.');
    await deletePartner(platform, partner);
  }),
];
