import { desc, eq } from 'drizzle-orm';
import type { Reply } from '../../../api/contract/index.ts';
import type { Decision } from '../../../api/contract/release.ts';
import { msg } from '../../../api/messages.ts';
import type { Staff } from '../../http/caller.ts';
import { conflict, HttpError } from '../../http/errors.ts';
import { STAFF_LANGUAGE, t } from '../../platform/languages/current.ts';
import { retold } from '../../platform/languages/stored.ts';
import { TRIBUTARY, writeLetter } from '../../platform/mail/letter.ts';
import { queueMail } from '../../platform/mail/queue-mail.ts';
import type { Platform } from '../../platform/platform.ts';
import { staffOf } from '../accounts/index.ts';
import { insertThread, managersOf, resolveChangeRequests, threadPath } from '../comments/index.ts';
import type { Company } from '../companies/index.ts';
import {
  approvalOf,
  changeQueued,
  decisions,
  type ItemRow,
  itemFor,
  recordVerdict,
  THE_SYSTEM,
} from '../content/index.ts';
import { notify } from '../notifications/index.ts';
import { QUEUE_PATH } from './alerts.ts';
import { recordReading } from './readings.ts';

interface Verdict {
  kind: 'approved' | 'changes_requested';
  version: number;
  note?: string;
  /** Given to several items at once, so it must not set aside a request for changes that the client has not seen. */
  isOneOfSeveral?: boolean;
}

export function checkVersion(item: ItemRow, version: number): void {
  if (version !== item.version) {
    throw conflict('stale_version', msg('This has been changed since you opened it. Please read it again.'));
  }
}

export function giveVerdict(
  platform: Platform,
  { item: ref, company }: { item: ItemRow; company: Company },
  client: Staff,
  { kind, version, note, isOneOfSeveral }: Verdict,
): Promise<ItemRow> {
  return changeQueued(platform, ref, async (item) => {
    checkVersion(item, version);
    if (isOneOfSeveral && approvalOf(company, item) === 'changes_requested') {
      throw conflict('changes_requested', msg('Changes to this have been asked for.'));
    }
    await recordReading(platform, item, client.userId);
    // Ignore a repeat of the same verdict, as after a lost reply.
    const [last] = await listDecisions(platform, item.id);
    if (approvalOf(company, item) === kind && (!note || note === last?.note)) return;
    await recordVerdict(platform, company, item, { kind, userId: client.userId, note });
    if (note) return passOnNote(platform, { item, company }, client, note);
    await resolveChangeRequests(platform, item.id, client);
    await notify(platform, company, { text: `${client.name} approved “${item.title}”.`, path: QUEUE_PATH });
  });
}

type Refusal = Reply<'POST items/approve'>['refused'][number]['reason'];
const REFUSALS: Record<string, Refusal> = { stale_version: 'changed', changes_requested: 'changes_requested' };

/** Each item stands alone: one that has changed or left the queue does not hold back the others. */
export async function approveSeveral(
  platform: Platform,
  client: Staff,
  shown: { id: string; version: number }[],
): Promise<Reply<'POST items/approve'>> {
  const outcome: Reply<'POST items/approve'> = { approved: [], refused: [] };
  for (const { id, version } of shown) {
    try {
      const found = await itemFor(platform, client, { id });
      await giveVerdict(platform, found, client, { kind: 'approved', version, isOneOfSeveral: true });
      outcome.approved.push(id);
    } catch (error) {
      if (!(error instanceof HttpError && [404, 409].includes(error.status))) throw error;
      outcome.refused.push({ id, reason: REFUSALS[error.code] ?? 'not_queued' });
    }
  }
  return outcome;
}

async function passOnNote(
  platform: Platform,
  { item, company }: { item: ItemRow; company: Company },
  client: Staff,
  note: string,
): Promise<void> {
  const subject = `${client.name} asks for changes to “${item.title}”`;
  const request = { itemId: item.id, forClient: true, isChangeRequest: true };
  const path = threadPath(item, await insertThread(platform, request, client, { text: note, mentions: [] }));
  await notify(platform, company, { text: `${subject}.`, path, tone: 'warning', forWriters: true });

  const people = await staffOf(platform, company);
  const letter = writeLetter(STAFF_LANGUAGE, () => ({
    from: TRIBUTARY,
    subject,
    paragraphs: [note],
    button: { label: 'Open the item', url: platform.config.publicUrl + path },
    footnote: `It stays in the queue of ${company.name}, and does not go out until it is edited or approved.`,
  }));
  const replyTo = people.find(({ id }) => id === client.userId)?.email;
  for (const { email } of await managersOf(platform, { item, company }, people)) {
    await queueMail(platform, { to: email, replyTo, ...letter }, { about: [company.id] });
  }
}

export async function listDecisions({ db }: Platform, itemId: string): Promise<Decision[]> {
  const rows = await db
    .select()
    .from(decisions)
    .where(eq(decisions.itemId, itemId))
    .orderBy(desc(decisions.createdAt), desc(decisions.version));
  return rows.map(({ decidedBy, createdAt, ...row }) => ({
    ...row,
    name: decidedBy === THE_SYSTEM ? t(THE_SYSTEM) : decidedBy,
    // Only a request for changes has a person's own words.
    note:
      row.kind === 'changes_requested'
        ? row.note
        : row.note
            .split('\n')
            .map((line) => retold(line))
            .join('\n'),
    created_at: createdAt.toISOString(),
  }));
}
