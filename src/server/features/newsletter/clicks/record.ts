import { and, eq, gte, inArray, sql } from 'drizzle-orm';
import { fromNow, SECOND } from '../../../platform/clock.ts';
import { idFrom } from '../../../platform/ids.ts';
import type { Platform } from '../../../platform/platform.ts';
import { contacts } from '../../audience/index.ts';
import { type LetterLink, letterClicks, letterLinks } from '../tables.ts';
import type { MailedLink } from './tokens.ts';

/** Nobody has read a mail this soon after it left. */
const ON_DELIVERY = 5 * SECOND;
/** A scanner opens link after link: this many within this time, or both of a mail that has two. */
const SWEEP = { links: 3, within: 3 * SECOND };

/** Counts a visit as the reader's click, unless its timing shows a scanner. That may take back the clicks just before it. */
export function recordVisit(platform: Platform, link: LetterLink, { contactId, sentAt }: MailedLink): Promise<void> {
  const { db, clock } = platform;
  return platform.transaction(async () => {
    // The lock puts a scanner's parallel visits in a row. Someone who has been erased is not counted any more.
    const [contact] = await db
      .select({ id: contacts.id })
      .from(contacts)
      .where(eq(contacts.id, contactId))
      .for('no key update');
    if (!contact) return;

    const [now, reader] = [clock.now(), idFrom(link.letterId, contactId)];
    const clickedAt = Math.abs(now.getTime() - sentAt.getTime()) < ON_DELIVERY ? null : now;
    await db
      .insert(letterClicks)
      .values({ linkId: link.id, reader, contactId, clickedAt, visitedAt: now })
      .onConflictDoUpdate({
        target: [letterClicks.linkId, letterClicks.reader],
        set: { visitedAt: now, clickedAt: sql`coalesce(${letterClicks.clickedAt}, excluded.clicked_at)` },
      });

    const since = fromNow(clock, -SWEEP.within);
    const ofLetter = eq(letterLinks.letterId, link.letterId);
    const ofCopy = and(
      eq(letterClicks.reader, reader),
      inArray(letterClicks.linkId, db.select({ id: letterLinks.id }).from(letterLinks).where(ofLetter)),
    );
    const opened = await db.$count(letterClicks, and(ofCopy, gte(letterClicks.visitedAt, since)));
    if (opened < 2 || opened < Math.min(SWEEP.links, await db.$count(letterLinks, ofLetter))) return;
    await db
      .update(letterClicks)
      .set({ clickedAt: null })
      .where(and(ofCopy, gte(letterClicks.clickedAt, since)));
  });
}
