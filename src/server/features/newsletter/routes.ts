import { and, desc, eq, isNull } from 'drizzle-orm';
import type { Newsletter } from '../../../api/contract/newsletter.ts';
import type { Staff } from '../../http/caller.ts';
import { createOnce } from '../../http/create-once.ts';
import { type Endpoint, on } from '../../http/endpoint.ts';
import { pageWindow } from '../../http/paging.ts';
import { only } from '../../platform/database/database.ts';
import { recordEvent } from '../../platform/events/events.ts';
import { t } from '../../platform/languages/current.ts';
import { retold } from '../../platform/languages/stored.ts';
import type { Platform } from '../../platform/platform.ts';
import { contacts } from '../audience/index.ts';
import { companyFor } from '../companies/index.ts';
import { composeNewsletter, type Letter } from './compose.ts';
import {
  cancelSending,
  type Found,
  mustBeDraft,
  newsletterFor,
  resendCopies,
  resumeSending,
  sendDraft,
} from './drafts.ts';
import { newsletterOrdered } from './events.ts';
import { contentToShow, contentToStore } from './letters/content.ts';
import { sampleCopy } from './letters/copies.ts';
import { sizeFaults, tagFaults } from './letters/faults.ts';
import { presentClicks, presentNewsletterSettings, presentNewsletters, presentVersions } from './presenters.ts';
import { changeNewsletterSettings } from './settings.ts';
import { type NewsletterRow, newsletters, receipts } from './tables.ts';
import { mailTest, readerOf } from './test-mail.ts';
import { authorOf, createDraft, editDraft, mustBeVersion } from './versions.ts';

/** Runs `command` on the newsletter in the path, under its lock, and presents the result. */
async function withNewsletter(
  { platform, caller, params }: { platform: Platform; caller: Staff; params: { newsletter_id: string } },
  command: (found: Found) => Promise<NewsletterRow>,
): Promise<Newsletter> {
  const { company, newsletter } = await platform.transaction(async () => {
    const found = await newsletterFor(platform, caller, params.newsletter_id);
    return { ...found, newsletter: await command(found) };
  });
  return only(await presentNewsletters(platform, company, [newsletter]));
}

export const newsletterEndpoints: Endpoint[] = [
  on('GET newsletter/', async ({ platform, caller, query }) => {
    const company = await companyFor(platform, caller, query.company_name);
    const ofCompany = and(eq(newsletters.companyId, company.id), isNull(newsletters.sequenceId));
    const { offset, limit } = pageWindow(query);
    const rows = await platform.db
      .select()
      .from(newsletters)
      .where(ofCompany)
      .orderBy(desc(newsletters.createdAt))
      .offset(offset)
      .limit(limit);
    return {
      items: await presentNewsletters(platform, company, rows),
      total_count: await platform.db.$count(newsletters, ofCompany),
    };
  }),

  on('POST newsletter/', async (call) => {
    const { platform, caller, body } = call;
    const company = await companyFor(platform, caller, body.company_name);
    const notices: string[] = [];
    const draft = await createOnce(call, {
      find: async (id) => (await newsletterFor(platform, caller, id)).newsletter,
      async create(id) {
        const { content, ...stored } = await contentToStore(platform, { id, companyId: company.id }, body.content);
        notices.push(...stored.notices);
        return createDraft(platform, company, { ...body, id, content }, await authorOf(platform, caller));
      },
    });
    return { ...only(await presentNewsletters(platform, company, [draft])), notices };
  }),

  on('POST newsletter/preview', async ({ platform, caller, body }) => {
    const company = await companyFor(platform, caller, body.company_name);
    const letter: Letter = {
      subject: body.subject || t('Your subject'),
      introduction: body.introduction,
      content: await contentToShow(platform, body.content),
      itemIds: body.item_ids ?? [],
      fullText: body.full_text,
    };
    const template = await composeNewsletter(platform, company, letter);
    const { email, name } = await readerOf(platform, caller);
    const { subject, html, text } = sampleCopy(platform, template, { email, name: body.reader_name ?? name });
    return { subject, html, text, faults: [...tagFaults(letter), ...(await sizeFaults(platform, letter, template))] };
  }),

  on('GET newsletter/settings', async ({ platform, caller, query }) =>
    presentNewsletterSettings(platform, await companyFor(platform, caller, query.company_name)),
  ),

  on('PATCH newsletter/settings', async ({ platform, caller, body: { company_name, ...changes } }) => {
    const company = await companyFor(platform, caller, company_name);
    await changeNewsletterSettings(platform, company, changes);
    return presentNewsletterSettings(platform, company);
  }),

  on('GET newsletter/{newsletter_id}', (call) => withNewsletter(call, async ({ newsletter }) => newsletter)),

  on('PATCH newsletter/{newsletter_id}', async (call) => {
    const { platform, caller, params, body } = call;
    const before = (await newsletterFor(platform, caller, params.newsletter_id)).newsletter;
    mustBeDraft(before);
    const { content, notices } = await contentToStore(platform, before, body.content);
    const saved = await withNewsletter(call, async ({ newsletter }) => {
      mustBeDraft(newsletter);
      return editDraft(platform, newsletter, { ...body, content }, await authorOf(platform, caller));
    });
    return { ...saved, notices };
  }),

  on('GET newsletter/{newsletter_id}/versions', async ({ platform, caller, params, query }) =>
    presentVersions(platform, await newsletterFor(platform, caller, params.newsletter_id), pageWindow(query)),
  ),

  on('DELETE newsletter/{newsletter_id}', ({ platform, caller, params, query }) =>
    platform.transaction(async () => {
      const { newsletter } = await newsletterFor(platform, caller, params.newsletter_id);
      mustBeDraft(newsletter);
      mustBeVersion(newsletter, query.version);
      await platform.db.delete(newsletters).where(eq(newsletters.id, params.newsletter_id));
    }),
  ),

  on('POST newsletter/{newsletter_id}/send', (call) => {
    const sendAt = call.body?.send_at ? new Date(call.body.send_at) : undefined;
    return withNewsletter(call, async (found) => {
      const { companyId, subject } = found.newsletter;
      mustBeDraft(found.newsletter);
      mustBeVersion(found.newsletter, call.body?.version);
      await recordEvent(call.platform, newsletterOrdered, { companyId }, { subject, isLater: sendAt !== undefined });
      return sendDraft(call.platform, found, sendAt);
    });
  }),

  on('POST newsletter/{newsletter_id}/cancel', (call) =>
    withNewsletter(call, ({ newsletter }) => cancelSending(call.platform, newsletter, call.body?.status)),
  ),

  on('POST newsletter/{newsletter_id}/resume', (call) =>
    withNewsletter(call, ({ newsletter }) => resumeSending(call.platform, newsletter)),
  ),

  on('POST newsletter/{newsletter_id}/resend', (call) =>
    withNewsletter(call, ({ newsletter }) =>
      resendCopies(call.platform, newsletter, { state: 'failed', ...call.body }),
    ),
  ),

  on('POST newsletter/{newsletter_id}/test', async ({ platform, caller, params }) => {
    const { newsletter, company } = await newsletterFor(platform, caller, params.newsletter_id);
    return mailTest(platform, caller, company, newsletter);
  }),

  on('GET newsletter/{newsletter_id}/mail', async ({ platform, caller, params }) => {
    const { newsletter, company } = await newsletterFor(platform, caller, params.newsletter_id);
    return sampleCopy(platform, newsletter.mail ?? (await composeNewsletter(platform, company, newsletter)));
  }),

  on('GET newsletter/{newsletter_id}/clicks', async (call) =>
    presentClicks(call.platform, await withNewsletter(call, async ({ newsletter }) => newsletter)),
  ),

  on('GET newsletter/{newsletter_id}/receipts', async ({ platform, caller, params, query }) => {
    const { newsletter } = await newsletterFor(platform, caller, params.newsletter_id);
    const wanted = and(eq(receipts.newsletterId, newsletter.id), query.state && eq(receipts.state, query.state));
    const { offset, limit } = pageWindow(query);
    const rows = await platform.db
      .select({ email: contacts.email, state: receipts.state, problem: receipts.problem, at: receipts.at })
      .from(receipts)
      .leftJoin(contacts, eq(contacts.id, receipts.contactId))
      .where(wanted)
      .orderBy(receipts.contactId, receipts.id)
      .offset(offset)
      .limit(limit);
    return {
      items: rows.map((row) => ({
        ...row,
        email: row.email ?? '',
        problem: retold(row.problem),
        at: row.at.toISOString(),
      })),
      total_count: await platform.db.$count(receipts, wanted),
    };
  }),
];
