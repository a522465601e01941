import { and, count, eq, inArray, isNull, lt, notExists, type SQL, sql } from 'drizzle-orm';
import { fromNow, SECOND } from '../../platform/clock.ts';
import { INTERRUPTED } from '../../platform/jobs/retries.ts';
import { inEnglish, t } from '../../platform/languages/current.ts';
import type { Platform } from '../../platform/platform.ts';
import { announce } from './announce.ts';
import { resolveFailureRun } from './failures.ts';
import { type NewsletterRow, NO_TROUBLE, newsletters, receipts } from './tables.ts';

/** The single sender checks only between its own sends, so a receipt still in flight was left by a crash. */
const IN_FLIGHT_FOR = 15 * SECOND;

/** Marks sends that a crash interrupted as unknown, and finishes newsletters with no recipients left. */
export async function settle(platform: Platform): Promise<void> {
  const { db, clock } = platform;
  const withStatus = (status: NewsletterRow['status'][]): SQL =>
    inArray(
      receipts.newsletterId,
      db.select({ id: newsletters.id }).from(newsletters).where(inArray(newsletters.status, status)),
    );
  await db
    .update(receipts)
    .set({ state: 'unknown', problem: INTERRUPTED })
    .where(
      and(
        withStatus(['sending', 'stopped']),
        eq(receipts.state, 'sending'),
        lt(receipts.at, fromNow(clock, -IN_FLIGHT_FOR)),
      ),
    );
  for (const spared of [withStatus(['stopped']), and(withStatus(['sending']), isNull(receipts.contactId))]) {
    await db
      .update(receipts)
      .set({ state: 'skipped' })
      .where(and(spared, eq(receipts.state, 'waiting')));
  }

  const isSending = eq(newsletters.status, 'sending');
  const inDoubt = await db
    .select({ id: newsletters.id })
    .from(newsletters)
    .where(and(isSending, sql`${newsletters.run} <> '[]'`));
  for (const { id } of inDoubt) await resolveFailureRun(platform, id);

  const open = and(eq(receipts.newsletterId, newsletters.id), inArray(receipts.state, ['waiting', 'sending']));
  await platform.transaction(async () => {
    const closed = await db
      .update(newsletters)
      .set({ status: 'sent', ...NO_TROUBLE })
      .where(and(isSending, notExists(db.select().from(receipts).where(open))))
      .returning();
    for (const newsletter of closed) await announceShortfall(platform, newsletter);
  });
}

async function announceShortfall(platform: Platform, newsletter: NewsletterRow): Promise<void> {
  const missed = await platform.db
    .select({ state: receipts.state, copies: count() })
    .from(receipts)
    .where(and(eq(receipts.newsletterId, newsletter.id), inArray(receipts.state, ['failed', 'unknown'])))
    .groupBy(receipts.state)
    .orderBy(receipts.state);
  if (missed.length === 0) return;
  const copies = (): string =>
    new Intl.ListFormat(t.language).format(
      missed.map(({ state, copies: count }) =>
        state === 'failed'
          ? t('{count, plural, one {# failed copy} other {# failed copies}}', { count })
          : t('{count, plural, one {# uncertain copy} other {# uncertain copies}}', { count }),
      ),
    );
  // A sequence's letter is closed after each of its recipients, and the same shortfall is no news.
  const once = newsletter.sequenceId ? inEnglish(copies) : undefined;
  await announce(platform, newsletter, { kind: 'shortfall', copies, once, tone: 'danger' });
}
