import { and, eq, gt, type SQL } from 'drizzle-orm';
import { conflict } from '../../../http/errors.ts';
import { fromNow, HOUR } from '../../../platform/clock.ts';
import { recordEvent } from '../../../platform/events/events.ts';
import type { Platform } from '../../../platform/platform.ts';
import { defineSeal } from '../../../platform/security/sealing.ts';
import { changeContentOf, type MapsDestination, setGoogleLocation } from '../../companies/index.ts';
import { connectionChanged } from '../events.ts';
import type { OfferedAccount } from '../networks/adapter.ts';
import { CANCELLED } from '../posts/outcomes.ts';
import { accountOffers, connections, posts } from '../tables.ts';
import { connectionOf, type Target } from './auth.ts';
import { tokenColumns, tokenSeal } from './health.ts';
import { revokeLater } from './revocations.ts';

const offerSeal = defineSeal<OfferedAccount[]>('account offers');

export interface Chooser extends Target {
  userId: string;
}

function offeredTo({ companyId, network, userId }: Chooser): SQL | undefined {
  return and(
    eq(accountOffers.companyId, companyId),
    eq(accountOffers.network, network),
    eq(accountOffers.userId, userId),
  );
}

/** An existing connection goes on working until the choice is made. */
export async function offerAccounts(platform: Platform, chooser: Chooser, accounts: OfferedAccount[]): Promise<void> {
  const offer = { sealedAccounts: offerSeal.close(platform, accounts), expiresAt: fromNow(platform.clock, HOUR) };
  await platform.db
    .insert(accountOffers)
    .values({ ...chooser, ...offer })
    .onConflictDoUpdate({ target: [accountOffers.companyId, accountOffers.network, accountOffers.userId], set: offer });
}

export async function offeredAccounts(platform: Platform, chooser: Chooser): Promise<OfferedAccount[]> {
  const isOpen = and(offeredTo(chooser), gt(accountOffers.expiresAt, platform.clock.now()));
  const [offer] = await platform.db.select().from(accountOffers).where(isOpen);
  return (offer && offerSeal.open(platform, offer.sealedAccounts)) ?? [];
}

export async function withdrawOffer({ db }: Platform, chooser: Chooser): Promise<void> {
  await db.delete(accountOffers).where(offeredTo(chooser));
}

export async function chooseAccount(platform: Platform, chooser: Chooser, accountId: string): Promise<void> {
  const account = (await offeredAccounts(platform, chooser)).find(({ id }) => id === accountId);
  if (!account) throw conflict('not_offered', 'That choice is not open, or no longer. Connect again.');
  await connect(platform, chooser, account);
}

export function connect(platform: Platform, chooser: Chooser, account: OfferedAccount): Promise<void> {
  const { companyId, network } = chooser;
  return changeContentOf(platform, companyId, async () => {
    const before = await connectionOf(platform, chooser);
    const oldTokens = before?.accountId === account.id ? tokenSeal.open(platform, before.sealedTokens) : undefined;
    const values = {
      ...tokenColumns(platform, account.tokens, oldTokens),
      accountId: account.id,
      accountName: account.name,
      grantor: null,
      problem: account.problem ?? null,
      connectedAt: platform.clock.now(),
      checkedAt: platform.clock.now(),
    };
    if (before) await platform.db.update(connections).set(values).where(eq(connections.id, before.id));
    else await platform.db.insert(connections).values({ companyId, network, ...values });
    if (before && before.accountId !== account.id) await revokeLater(platform, [before]);
    await withdrawOffer(platform, chooser);
    await setPlace(platform, chooser, account.place ?? null);
    await recordEvent(platform, connectionChanged, { companyId }, { network, isConnected: true });
  });
}

export function disconnect(platform: Platform, chooser: Chooser): Promise<void> {
  const { db } = platform;
  const { companyId, network } = chooser;
  return changeContentOf(platform, companyId, async () => {
    const isTarget = and(eq(connections.companyId, companyId), eq(connections.network, network));
    const ended = await db.delete(connections).where(isTarget).returning();
    await revokeLater(platform, ended);
    if (ended.length > 0)
      await recordEvent(platform, connectionChanged, { companyId }, { network, isConnected: false });
    await db
      .update(posts)
      .set(CANCELLED)
      .where(and(eq(posts.companyId, companyId), eq(posts.network, network), eq(posts.status, 'waiting')));
    await withdrawOffer(platform, chooser);
    await setPlace(platform, chooser, null);
  });
}

async function setPlace(
  platform: Platform,
  { companyId, network }: Target,
  place: MapsDestination | null,
): Promise<void> {
  if (network === 'gbp') await setGoogleLocation(platform, companyId, place);
}
