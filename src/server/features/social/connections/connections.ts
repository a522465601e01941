import { isDeepStrictEqual } from 'node:util';
import { and, eq, gt, inArray, isNull, notInArray, or, type SQL } from 'drizzle-orm';
import { msg } from '../../../../api/messages.ts';
import { NETWORKS } from '../../../../api/networks.ts';
import { conflict } from '../../../http/errors.ts';
import { MAX_SOCIAL_ACCOUNTS } from '../../../http/limits.ts';
import { fromNow, HOUR } from '../../../platform/clock.ts';
import { recordEvent } from '../../../platform/events/events.ts';
import { t } from '../../../platform/languages/current.ts';
import type { Platform } from '../../../platform/platform.ts';
import { defineSeal } from '../../../platform/security/sealing.ts';
import { type Company, changeContentOf, setGoogleLocation } from '../../companies/index.ts';
import { connectionChanged } from '../events.ts';
import type { OfferedAccount } from '../networks/adapter.ts';
import { CANCELLED } from '../posts/outcomes.ts';
import { accountOffers, type ConnectionRow, connections, posts } from '../tables.ts';
import { connectionsOf, type Target } from './auth.ts';
import { tokenColumns, tokenSeal } from './health.ts';
import { revokeLater } from './revocations.ts';

const offerSeal = defineSeal<OfferedAccount[]>('account offers');

export interface Chooser extends Target {
  userId: string;
}

interface Choice {
  accounts: OfferedAccount[];
  /** They join the connected accounts. Otherwise an account that is new takes the place of the only one. */
  adds: boolean;
}

function offeredTo({ companyId, network, userId }: Chooser): SQL | undefined {
  return and(
    eq(accountOffers.companyId, companyId),
    eq(accountOffers.network, network),
    eq(accountOffers.userId, userId),
  );
}

/** An existing connection goes on working until the choice is made. */
export async function offerAccounts(platform: Platform, chooser: Chooser, { accounts, adds }: Choice): Promise<void> {
  const offer = { sealedAccounts: offerSeal.close(platform, accounts), adds, expiresAt: fromNow(platform.clock, HOUR) };
  await platform.db
    .insert(accountOffers)
    .values({ ...chooser, ...offer })
    .onConflictDoUpdate({ target: [accountOffers.companyId, accountOffers.network, accountOffers.userId], set: offer });
}

export async function openOffer(platform: Platform, chooser: Chooser): Promise<Choice> {
  const isOpen = and(offeredTo(chooser), gt(accountOffers.expiresAt, platform.clock.now()));
  const [offer] = await platform.db.select().from(accountOffers).where(isOpen);
  return { accounts: (offer && offerSeal.open(platform, offer.sealedAccounts)) ?? [], adds: offer?.adds ?? false };
}

export async function withdrawOffer({ db }: Platform, chooser: Chooser): Promise<void> {
  await db.delete(accountOffers).where(offeredTo(chooser));
}

export async function chooseAccounts(platform: Platform, chooser: Chooser, accountIds: string[]): Promise<void> {
  const { accounts: offered, adds } = await openOffer(platform, chooser);
  const accounts = offered.filter(({ id }) => accountIds.includes(id));
  if (accountIds.some((asked) => !accounts.some(({ id }) => id === asked))) {
    throw conflict('not_offered', msg('That choice is not open, or no longer. Connect again.'));
  }
  await connect(platform, chooser, { accounts, adds: adds || accounts.length > 1 });
}

export function connect(platform: Platform, chooser: Chooser, { accounts, adds }: Choice): Promise<void> {
  const { companyId, network } = chooser;
  const { label } = NETWORKS[network];
  return changeContentOf(platform, companyId, async (company) => {
    const before = await connectionsOf(platform, chooser);
    const known = (account: OfferedAccount): ConnectionRow | undefined =>
      before.find(({ accountId }) => accountId === account.id);
    const added = accounts.filter((account) => !known(account));
    const replaced = adds || added.length === 0 ? [] : before;
    if (replaced.length > 1) {
      throw conflict(
        'several_accounts',
        t(
          'Several {network} accounts are connected, so none is replaced. Connect with `add=true`, and disconnect those that should go.',
          { network: label },
        ),
      );
    }
    if (before.length + added.length > MAX_SOCIAL_ACCOUNTS) {
      throw conflict(
        'too_many_accounts',
        t('A company can connect up to {max} {network} accounts.', { max: MAX_SOCIAL_ACCOUNTS, network: label }),
      );
    }

    for (const account of accounts) await store(platform, chooser, account, known(account));
    if (added[0]) await handOverUnsent(platform, chooser, replaced, added[0]);
    await end(platform, chooser, replaced);
    await withdrawOffer(platform, chooser);
    await settlePlace(platform, company, chooser, before);
    await recordEvent(platform, connectionChanged, { companyId }, { network, isConnected: true });
  });
}

async function store(
  platform: Platform,
  { companyId, network }: Target,
  account: OfferedAccount,
  before: ConnectionRow | undefined,
): Promise<void> {
  const values = {
    ...tokenColumns(platform, account.tokens, before && tokenSeal.open(platform, before.sealedTokens)),
    accountName: account.name,
    accountDetail: account.detail,
    place: account.place ?? null,
    grantor: null,
    problem: account.problem ?? null,
    connectedAt: platform.clock.now(),
    checkedAt: platform.clock.now(),
  };
  await platform.db
    .insert(connections)
    .values({ companyId, network, accountId: account.id, ...values })
    .onConflictDoUpdate({ target: [connections.companyId, connections.network, connections.accountId], set: values });
}

/** Items that were yet to be posted to a replaced account, or to none, go to its successor. */
async function handOverUnsent(
  { db }: Platform,
  { companyId, network }: Target,
  replaced: ConnectionRow[],
  successor: OfferedAccount,
): Promise<void> {
  const ofItems = and(eq(posts.companyId, companyId), eq(posts.network, network), isNull(posts.composedId));
  const hasPostThere = db
    .select({ itemId: posts.itemId })
    .from(posts)
    .where(and(ofItems, eq(posts.accountId, successor.id)));
  const isUnsent = and(inArray(posts.status, ['waiting', 'failed', 'skipped']), isNull(posts.sentAt));
  const isOrphaned = or(isNull(posts.accountId), inArray(posts.accountId, idsOf(replaced)));
  await db
    .update(posts)
    .set({ accountId: successor.id, accountName: successor.name })
    .where(and(ofItems, isUnsent, isOrphaned, notInArray(posts.itemId, hasPostThere)));
}

const idsOf = (rows: ConnectionRow[]): string[] => rows.map(({ accountId }) => accountId);

async function end(platform: Platform, { companyId, network }: Target, ended: ConnectionRow[]): Promise<void> {
  const isTheirs = (table: typeof connections | typeof posts): SQL | undefined =>
    and(eq(table.companyId, companyId), eq(table.network, network), inArray(table.accountId, idsOf(ended)));
  await revokeLater(platform, await platform.db.delete(connections).where(isTheirs(connections)).returning());
  await platform.db
    .update(posts)
    .set(CANCELLED)
    .where(and(isTheirs(posts), eq(posts.status, 'waiting')));
}

/** Without `accountId`, all of the network's. */
export function disconnect(platform: Platform, chooser: Chooser, accountId?: string): Promise<void> {
  const { companyId, network } = chooser;
  return changeContentOf(platform, companyId, async (company) => {
    const before = await connectionsOf(platform, chooser);
    const ended = before.filter((connection) => !accountId || connection.accountId === accountId);
    await end(platform, chooser, ended);
    if (ended.length > 0)
      await recordEvent(platform, connectionChanged, { companyId }, { network, isConnected: false });
    await withdrawOffer(platform, chooser);
    await settlePlace(platform, company, chooser, before);
  });
}

/** Directions keep leading to the same location for as long as it is connected. */
async function settlePlace(
  platform: Platform,
  company: Company,
  target: Target,
  before: ConnectionRow[],
): Promise<void> {
  if (target.network !== 'gbp') return;
  const led = before.find(({ place }) => isDeepStrictEqual(place, company.gbpPlace));
  const placed = (await connectionsOf(platform, target)).filter(({ place }) => place);
  const leading = placed.find(({ id }) => id === led?.id) ?? placed[0];
  await setGoogleLocation(platform, company.id, leading?.place ?? null);
}
