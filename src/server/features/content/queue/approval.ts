import { eq } from 'drizzle-orm';
import type { Decision } from '../../../../api/contract/release.ts';
import type { Approval } from '../../../../api/contract/streaming.ts';
import { msg } from '../../../../api/messages.ts';
import type { Platform } from '../../../platform/platform.ts';
import { users } from '../../accounts/index.ts';
import { type Company, streamingOf } from '../../companies/index.ts';
import { changesRequested, itemApproved, recordItemEvent } from '../events.ts';
import { type ItemHead, items } from '../tables.ts';
import { decisions } from './tables.ts';

/** Who decided, if no person did. */
export const THE_SYSTEM = msg('The system');

type Judged = Pick<ItemHead, 'version' | 'verdict' | 'verdictVersion'>;

/** A verdict is about one version, so any edit voids it. */
export function approvalOf(company: Company, { version, verdict, verdictVersion }: Judged): Approval {
  if (verdict && verdictVersion === version) return verdict;
  return streamingOf(company).approval_required ? 'needed' : 'not_needed';
}

/** A request for changes counts also where approval is not required. */
export function lacksApproval(company: Company, item: Judged): boolean {
  return ['needed', 'changes_requested'].includes(approvalOf(company, item));
}

export async function recordDecision(
  { db, clock }: Platform,
  { id: itemId, version }: Pick<ItemHead, 'id' | 'version'>,
  { userId, ...decision }: { kind: Decision['kind']; userId: string | null; note?: string },
): Promise<void> {
  const [user] = userId ? await db.select({ name: users.name }).from(users).where(eq(users.id, userId)) : [];
  const decidedBy = user?.name ?? THE_SYSTEM;
  await db.insert(decisions).values({ ...decision, itemId, version, decidedBy, createdAt: clock.now() });
}

/** Records the client's verdict on the item's current version. Call it inside `changeQueued`. */
export async function recordVerdict(
  platform: Platform,
  company: Company,
  item: ItemHead,
  verdict: { kind: NonNullable<ItemHead['verdict']>; userId: string; note?: string },
): Promise<void> {
  const readySince = approvalOf(company, item) === 'not_needed' ? undefined : platform.clock.now();
  await platform.db
    .update(items)
    .set({ verdict: verdict.kind, verdictVersion: item.version, readySince })
    .where(eq(items.id, item.id));
  await recordDecision(platform, item, verdict);
  await recordItemEvent(platform, verdict.kind === 'approved' ? itemApproved : changesRequested, item);
}
