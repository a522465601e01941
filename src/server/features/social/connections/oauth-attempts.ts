import { and, eq, gt } from 'drizzle-orm';
import { msg } from '../../../../api/messages.ts';
import { NETWORKS, type Network } from '../../../../api/networks.ts';
import type { Staff } from '../../../http/caller.ts';
import { conflict, InvalidInput, notFound } from '../../../http/errors.ts';
import { fromNow, MINUTE } from '../../../platform/clock.ts';
import { t } from '../../../platform/languages/current.ts';
import type { Platform } from '../../../platform/platform.ts';
import { sha256 } from '../../../platform/security/hashes.ts';
import { defineSeal } from '../../../platform/security/sealing.ts';
import { type Company, companies, isCompanySite, visibleTo } from '../../companies/index.ts';
import type { OfferedAccount } from '../networks/adapter.ts';
import { ADAPTERS, callbackUrl } from '../networks/index.ts';
import { type ConnectionRow, oauthAttempts } from '../tables.ts';
import { connectionsOf, refuse } from './auth.ts';
import { type Chooser, connect, offerAccounts } from './connections.ts';
import { healthOf } from './health.ts';

const TRIP_LASTS = 30 * MINUTE;

const secretSeal = defineSeal<{ secret?: string }>('connection trips');

/** Resolves to the address of the network's consent page. */
export async function startOAuth(
  platform: Platform,
  { userId }: Staff,
  company: Company,
  network: Network,
  { redirect_url, add, account_id }: { redirect_url: string; add?: boolean; account_id?: string },
): Promise<string> {
  const returnUrl = returnAddress(platform, company, redirect_url);
  const { problem } = healthOf(platform, network, undefined);
  if (problem) throw conflict('not_set_up', problem);

  const { url, key, secret } = await ADAPTERS[network]
    .begin(platform, callbackUrl(platform.config, network))
    .catch(refuse);
  await platform.db.insert(oauthAttempts).values({
    key: sha256(key),
    companyId: company.id,
    network,
    userId,
    sealedSecret: secretSeal.close(platform, { secret }),
    returnUrl,
    adds: add,
    accountId: account_id,
    expiresAt: fromNow(platform.clock, TRIP_LASTS),
  });
  return url;
}

function returnAddress({ config: { publicUrl } }: Platform, company: Company, given: string): string {
  const url = URL.canParse(given, publicUrl) ? new URL(given, publicUrl) : undefined;
  const isOurs = url?.href.startsWith(`${publicUrl}/`);
  if (url && (isOurs || isCompanySite(company, url.href))) return url.href;
  const msg = `The return address must be on ${publicUrl} or one of the company’s sites.`;
  throw new InvalidInput([{ loc: ['query', 'redirect_url'], msg, type: 'invalid_value' }]);
}

/** Spends the attempt, then connects the only account or leaves the user a choice of several. */
export async function finishOAuth(
  platform: Platform,
  staff: Staff,
  network: Network,
  { key, code }: { key: string; code: string },
): Promise<{ company: Company; returnUrl: string }> {
  const { db, clock, config } = platform;
  const [attempt] = await db
    .delete(oauthAttempts)
    .where(
      and(
        eq(oauthAttempts.key, sha256(key)),
        eq(oauthAttempts.network, network),
        eq(oauthAttempts.userId, staff.userId),
        gt(oauthAttempts.expiresAt, clock.now()),
      ),
    )
    .returning();
  if (!attempt) {
    throw conflict(
      'attempt_over',
      msg('This attempt was used already, took too long, or was someone else’s. Start again.'),
    );
  }
  const [company] = await db
    .select()
    .from(companies)
    .where(and(eq(companies.id, attempt.companyId), visibleTo(staff)));
  if (!company) throw notFound('Company');

  const adapter = ADAPTERS[network];
  const back = {
    ...secretSeal.open(platform, attempt.sealedSecret),
    key,
    code,
    callbackUrl: callbackUrl(config, network),
  };
  const accounts = await adapter.finish(platform, back).catch(refuse);
  if (accounts.length === 0) throw conflict('no_accounts', adapter.noAccounts);
  const chooser = { companyId: company.id, network, userId: staff.userId };
  await takeUp(platform, chooser, attempt, accounts);
  return { company, returnUrl: attempt.returnUrl };
}

async function takeUp(
  platform: Platform,
  chooser: Chooser,
  { adds, accountId }: typeof oauthAttempts.$inferSelect,
  accounts: OfferedAccount[],
): Promise<void> {
  if (!adds && !accountId) {
    return (accounts.length === 1 ? connect : offerAccounts)(platform, chooser, { accounts, adds });
  }
  const { label } = NETWORKS[chooser.network];
  const connected = await connectionsOf(platform, chooser);
  const rowOf = ({ id }: OfferedAccount): ConnectionRow | undefined => connected.find((row) => row.accountId === id);
  if (accountId && !accounts.some((account) => account.id === accountId && rowOf(account))) {
    throw conflict(
      'other_account',
      t('That {network} sign-in does not manage the account. Sign in as someone who does.', { network: label }),
    );
  }
  // One sign-in mends all that it covers, but a working connection keeps the tokens of whoever made it.
  const renewed = accounts.filter((account) => {
    const row = rowOf(account);
    const isAiling = row && !account.problem && healthOf(platform, row.network, row).status !== 'connected';
    return isAiling || account.id === accountId;
  });
  if (renewed.length > 0) await connect(platform, chooser, { accounts: renewed, adds: true });
  if (accountId) return;

  const others = accounts.filter((account) => !rowOf(account));
  if (others.length > 0) {
    return (accounts.length === 1 ? connect : offerAccounts)(platform, chooser, { accounts: others, adds });
  }
  if (renewed.length === 0) {
    throw conflict(
      'nothing_to_add',
      t(
        'All that this sign-in manages is connected already. To add another, sign in to {network} as someone who manages it.',
        { network: label },
      ),
    );
  }
}
