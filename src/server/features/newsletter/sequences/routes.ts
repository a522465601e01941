import { eq } from 'drizzle-orm';
import type { Sequence } from '../../../../api/contract/sequences.ts';
import type { Staff } from '../../../http/caller.ts';
import { createOnce } from '../../../http/create-once.ts';
import { type Endpoint, on } from '../../../http/endpoint.ts';
import { notFound } from '../../../http/errors.ts';
import { wholeList } from '../../../http/paging.ts';
import { only } from '../../../platform/database/database.ts';
import type { Platform } from '../../../platform/platform.ts';
import { companyFor } from '../../companies/index.ts';
import { newsletterFor } from '../drafts.ts';
import { contentToShow, contentToStore } from '../letters/content.ts';
import { type NewsletterRow, newsletters, sequences } from '../tables.ts';
import { mailTest } from '../test-mail.ts';
import { authorOf } from '../versions.ts';
import { addLetter, changeLetter, removeLetter } from './letters.ts';
import { presentLetters, presentSequence } from './presenters.ts';
import { changeSequence, createSequence, deleteSequence, sequenceFor } from './sequences.ts';
import type { Context } from './timing.ts';

/** The tenancy check for one letter. In a transaction, it locks the sequence and then the letter. */
async function letterFor(platform: Platform, staff: Staff, id: string): Promise<Context & { letter: NewsletterRow }> {
  const [found] = await platform.db
    .select({ sequenceId: newsletters.sequenceId })
    .from(newsletters)
    .where(eq(newsletters.id, id));
  const context = await sequenceFor(platform, staff, found?.sequenceId ?? '');
  const { newsletter: letter } = await newsletterFor(platform, staff, id);
  if (letter.delayDays === null) throw notFound('Letter');
  return { ...context, letter };
}

export const sequenceEndpoints: Endpoint[] = [
  on('GET sequences/', async ({ platform, caller, query }) => {
    const company = await companyFor(platform, caller, query.company_name);
    const rows = await platform.db
      .select()
      .from(sequences)
      .where(eq(sequences.companyId, company.id))
      .orderBy(sequences.createdAt, sequences.id);
    const presented: Sequence[] = [];
    for (const sequence of rows) presented.push(await presentSequence(platform, { company, sequence }));
    return wholeList(presented);
  }),

  on('POST sequences/', async (call) => {
    const { platform, caller, body } = call;
    const company = await companyFor(platform, caller, body.company_name);
    const sequence = await createOnce(call, {
      find: async (id) => (await sequenceFor(platform, caller, id)).sequence,
      create: (id) => createSequence(platform, company, { ...body, id }),
    });
    return presentSequence(platform, { company, sequence });
  }),

  on('GET sequences/{sequence_id}', async ({ platform, caller, params }) =>
    presentSequence(platform, await sequenceFor(platform, caller, params.sequence_id)),
  ),

  on('PATCH sequences/{sequence_id}', async ({ platform, caller, params, body }) => {
    const changed = await platform.transaction(async () => {
      const context = await sequenceFor(platform, caller, params.sequence_id);
      return { ...context, sequence: await changeSequence(platform, context, body) };
    });
    return presentSequence(platform, changed);
  }),

  on('DELETE sequences/{sequence_id}', ({ platform, caller, params }) =>
    platform.transaction(async () =>
      deleteSequence(platform, (await sequenceFor(platform, caller, params.sequence_id)).sequence),
    ),
  ),

  on('POST sequences/{sequence_id}/letters', async (call) => {
    const { platform, caller, params, body } = call;
    const { company } = await sequenceFor(platform, caller, params.sequence_id);
    const notices: string[] = [];
    const made = await createOnce(call, {
      find: (id) => letterFor(platform, caller, id),
      async create(id) {
        const { content, ...stored } = await contentToStore(platform, { id, companyId: company.id }, body.content);
        notices.push(...stored.notices);
        const author = await authorOf(platform, caller);
        return platform.transaction(async () => {
          const context = await sequenceFor(platform, caller, params.sequence_id);
          return { ...context, letter: await addLetter(platform, context, { ...body, id, content }, author) };
        });
      },
    });
    return { ...only(await presentLetters(platform, made, [made.letter])), notices };
  }),

  on('PATCH sequence_letters/{letter_id}', async ({ platform, caller, params, body }) => {
    const before = (await letterFor(platform, caller, params.letter_id)).letter;
    const { content, notices } = await contentToStore(platform, before, body.content);
    const author = await authorOf(platform, caller);
    const saved = await platform.transaction(async () => {
      const found = await letterFor(platform, caller, params.letter_id);
      return { ...found, letter: await changeLetter(platform, found, found.letter, { ...body, content }, author) };
    });
    return { ...only(await presentLetters(platform, saved, [saved.letter])), notices };
  }),

  on('DELETE sequence_letters/{letter_id}', ({ platform, caller, params }) =>
    platform.transaction(async () =>
      removeLetter(platform, (await letterFor(platform, caller, params.letter_id)).letter),
    ),
  ),

  on('POST sequences/{sequence_id}/test', async ({ platform, caller, params, body }) => {
    const { company } = await sequenceFor(platform, caller, params.sequence_id);
    const content = await contentToShow(platform, body.content);
    return mailTest(platform, caller, company, { subject: body.subject ?? '', content, itemIds: body.item_ids ?? [] });
  }),
];
