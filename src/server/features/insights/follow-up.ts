import { and, desc, eq } from 'drizzle-orm';
import type { WholeLead } from '../../../api/contract/insights.ts';
import { msg } from '../../../api/messages.ts';
import type { Staff } from '../../http/caller.ts';
import { forbidden, notFound } from '../../http/errors.ts';
import type { Platform } from '../../platform/platform.ts';
import { users } from '../accounts/index.ts';
import { contacts, type StatusChange, setLeadStatus } from '../audience/index.ts';
import { historyOf, leadFor, MOST_STEPS } from './leads.ts';
import { leadNotes } from './tables.ts';

type Note = typeof leadNotes.$inferSelect;

/** Changes a lead's status or value. A new status is noted, with who set it. */
export function followUp(
  platform: Platform,
  leadId: string,
  change: StatusChange,
  authorId: string | null,
): Promise<void> {
  return platform.transaction(async () => {
    const [lead] = await platform.db.select().from(contacts).where(eq(contacts.id, leadId)).for('no key update');
    if (!lead) throw notFound('Lead');
    await setLeadStatus(platform, lead, change);
    const { status } = change;
    if (status && status !== lead.leadStatus) await addNote(platform, { contactId: leadId, status, authorId });
  });
}

export async function addNote({ db, clock }: Platform, note: Omit<typeof leadNotes.$inferInsert, 'at'>): Promise<void> {
  await db.insert(leadNotes).values({ ...note, at: clock.now() });
}

export async function noteOn({ db }: Platform, leadId: string, id: string): Promise<Note> {
  const [note] = await db
    .select()
    .from(leadNotes)
    .where(and(eq(leadNotes.contactId, leadId), eq(leadNotes.id, id)));
  if (!note) throw notFound('Note');
  return note;
}

function mayDelete(staff: Staff, { status, authorId }: Note): boolean {
  return status === null && (staff.role === 'admin' || authorId === staff.userId);
}

export async function deleteNote({ db }: Platform, staff: Staff, note: Note): Promise<void> {
  if (!mayDelete(staff, note)) throw forbidden(msg('You can delete only the notes that you wrote.'));
  await db.delete(leadNotes).where(eq(leadNotes.id, note.id));
}

/** A lead with their history and notes, if the caller may see them. */
export async function wholeLeadFor(platform: Platform, staff: Staff, id: string): Promise<WholeLead> {
  const lead = await leadFor(platform, staff, id);
  const rows = await platform.db
    .select({ note: leadNotes, name: users.name, email: users.email })
    .from(leadNotes)
    .leftJoin(users, eq(users.id, leadNotes.authorId))
    .where(eq(leadNotes.contactId, id))
    .orderBy(desc(leadNotes.at))
    .limit(MOST_STEPS);
  const notes = rows.map(({ note, name, email }) => ({
    id: note.id,
    text: note.text,
    status: note.status,
    author: name || email || '',
    may_delete: mayDelete(staff, note),
    at: note.at.toISOString(),
  }));
  return { ...lead, history: await historyOf(platform, lead), notes };
}
