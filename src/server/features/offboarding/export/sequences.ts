import { and, eq, isNotNull } from 'drizzle-orm';
import type { Platform } from '../../../platform/platform.ts';
import { contacts } from '../../audience/index.ts';
import type { Company } from '../../companies/index.ts';
import { enrolments, newsletters, sequences } from '../../newsletter/index.ts';
import { inBatches } from './batches.ts';
import { newsletterPath } from './newsletters.ts';
import { ROWS_AT_ONCE, sheet } from './sheet.ts';
import { type Entries, jsonEntry } from './zip.ts';

/** The letters themselves, with who was sent them, are among the newsletters. */
export async function* sequenceEntries({ db }: Platform, company: Company): Entries {
  const ofCompany = eq(sequences.companyId, company.id);
  const all = await db.select().from(sequences).where(ofCompany).orderBy(sequences.createdAt);
  const { id, subject, sequenceId, delayDays } = newsletters;
  const letters = await db
    .select({ id, subject, sequenceId, delayDays })
    .from(newsletters)
    .where(and(eq(newsletters.companyId, company.id), isNotNull(delayDays)))
    .orderBy(delayDays);
  yield jsonEntry(
    'sequences.json',
    all.map(({ id, name, trigger, itemId: item_id, isOn: is_on }) => ({
      ...{ id, name, trigger, item_id, is_on },
      letters: letters
        .filter((letter) => letter.sequenceId === id)
        .map((letter) => ({ delay_days: letter.delayDays, file: `${newsletterPath(letter)}.json` })),
    })),
  );

  const key = { sequenceId: enrolments.sequenceId, contactId: enrolments.contactId };
  const people = inBatches(ROWS_AT_ONCE, key, (unread) =>
    db
      .select({ ...key, name: sequences.name, email: contacts.email, startedAt: enrolments.startedAt })
      .from(enrolments)
      .innerJoin(sequences, eq(sequences.id, enrolments.sequenceId))
      .innerJoin(contacts, eq(contacts.id, enrolments.contactId))
      .where(and(ofCompany, unread)),
  );
  yield sheet('people/sequences.csv', people, { Sequence: 'name', Email: 'email', Started: 'startedAt' });
}
