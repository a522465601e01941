// What the owner alone decides.

import { and, eq, inArray } from 'drizzle-orm';
import type { Reply } from '../../../api/contract/index.ts';
import { conflict, notFound } from '../../http/errors.ts';
import type { Window } from '../../http/paging.ts';
import { recordEvent } from '../../platform/events/events.ts';
import { t } from '../../platform/languages/current.ts';
import type { Platform } from '../../platform/platform.ts';
import { companies, companyOf, partners } from '../companies/index.ts';
import { notify } from '../notifications/index.ts';
import { senderAllowed, senderRefused } from './events.ts';
import { type SenderRow, senders } from './tables.ts';

export async function listSenders({ db }: Platform, { offset, limit }: Window): Promise<Reply<'GET system/senders'>> {
  const withNames = () =>
    db
      .select({ sender: senders, company_name: companies.name, partner_name: partners.name })
      .from(senders)
      .innerJoin(companies, eq(companies.id, senders.companyId))
      .innerJoin(partners, eq(partners.id, companies.partnerId));
  const rows = await withNames().orderBy(senders.isAllowed, senders.domain, senders.id).offset(offset).limit(limit);
  const domains = rows.map(({ sender }) => sender.domain);
  const allowed = await withNames().where(and(eq(senders.isAllowed, true), inArray(senders.domain, domains)));
  return {
    items: rows.map(({ sender: { id, address, domain, isAllowed }, ...names }) => ({
      ...names,
      id,
      domain,
      from_address: address,
      is_allowed: isAllowed,
      shared_with: allowed
        .filter(({ sender }) => sender.domain === domain && sender.id !== id)
        .map(({ company_name, partner_name }) => `${company_name} (${partner_name})`),
    })),
    total_count: await db.$count(senders),
  };
}

/** `domain` is the one that the owner saw, which the company may have changed since. */
export function allowSender(platform: Platform, id: string, domain: string): Promise<void> {
  const { db } = platform;
  return platform.transaction(async () => {
    const [sender] = await db.select().from(senders).where(eq(senders.id, id)).for('update');
    if (!sender) throw notFound('Sender');
    if (sender.domain !== domain)
      throw conflict('other_domain', `The company now asks for ${sender.domain}. Look again.`);
    if (sender.isAllowed) return;
    await db.update(senders).set({ isAllowed: true }).where(eq(senders.id, id));
    await recordEvent(platform, senderAllowed, { companyId: sender.companyId }, { domain });
    await tellCompany(platform, sender, () =>
      t('Mail to readers now comes from {address}.', { address: sender.address }),
    );
  });
}

export function refuseSender(platform: Platform, id: string): Promise<void> {
  return platform.transaction(async () => {
    const [sender] = await platform.db.delete(senders).where(eq(senders.id, id)).returning();
    if (!sender) throw notFound('Sender');
    const { companyId, domain } = sender;
    await recordEvent(platform, senderRefused, { companyId }, { domain });
    await tellCompany(platform, sender, () =>
      t('Mail from {domain} is not allowed, so it comes from the usual address.', { domain }),
    );
  });
}

async function tellCompany(platform: Platform, sender: SenderRow, text: () => string): Promise<void> {
  const company = await companyOf(platform, sender);
  for (const audience of ['admin', 'client'] as const) {
    await notify(platform, company, { text, audience, path: `/${audience}/newsletter/address` });
  }
}
