import { createHmac } from 'node:crypto';
import { eq, gt, lt, lte, or, sql } from 'drizzle-orm';
import type { FastifyRequest } from 'fastify';
import ipaddr from 'ipaddr.js';
import { fromNow, MINUTE } from '../platform/clock.ts';
import { only } from '../platform/database/database.ts';
import { defineJob, worker } from '../platform/jobs/jobs.ts';
import { t } from '../platform/languages/current.ts';
import type { Platform } from '../platform/platform.ts';
import { deriveKey } from '../platform/security/keys.ts';
import { HttpError } from './errors.ts';
import { rateCounts } from './tables.ts';

export interface Rate {
  name: string;
  max: number;
  /** Milliseconds, counted from the first use. */
  per: number;
}

/**
 * Counts one use by `subject` and throws a 429 past the rate. Call it outside a transaction, or a rollback would undo
 * the count. Resolves to a function that refunds this use.
 */
export async function throttle(platform: Platform, rate: Rate, subject: string): Promise<() => Promise<unknown>> {
  const { db, clock, config } = platform;
  if (!config.settings.RATE_LIMITS) return async () => {};
  const key = createHmac('sha256', deriveKey(platform, 'rates')).update(`${rate.name} ${subject}`).digest('base64url');
  // A window that ends later than a new one would was started while the clock was ahead, so reset it.
  const isOver = or(lte(rateCounts.resetsAt, clock.now()), gt(rateCounts.resetsAt, fromNow(clock, rate.per + MINUTE)));
  const counted = await db
    .insert(rateCounts)
    .values({ key, count: 1, resetsAt: fromNow(clock, rate.per) })
    .onConflictDoUpdate({
      target: rateCounts.key,
      set: {
        count: sql`case when ${isOver} then 1 else ${rateCounts.count} + 1 end`,
        resetsAt: sql`case when ${isOver} then excluded.resets_at else ${rateCounts.resetsAt} end`,
      },
    })
    .returning();

  const { count, resetsAt } = only(counted);
  if (count > rate.max) {
    const minutes = Math.ceil((resetsAt.getTime() - clock.now().getTime()) / MINUTE);
    const message = t('Too many attempts. Try again in {minutes, plural, one {a minute} other {# minutes}}.', {
      minutes,
    });
    throw new HttpError(429, 'too_many_requests', message);
  }
  return async () =>
    db
      .update(rateCounts)
      .set({ count: sql`${rateCounts.count} - 1` })
      .where(eq(rateCounts.key, key));
}

/** The caller's IP address. An IPv6 subscriber has a whole /64 to choose from, so that counts as one. */
export function networkOf({ ip }: FastifyRequest): string {
  if (!ipaddr.isValid(ip)) return ip;
  const address = ipaddr.process(ip);
  return address.toByteArray().slice(0, 8).join('.');
}

export const rateSweeper = worker(defineJob('rates.sweep', { cron: '7 * * * *' }), async ({ db, clock }) => {
  await db.delete(rateCounts).where(lt(rateCounts.resetsAt, clock.now()));
});
