import { z } from 'zod';
import { listOf, paging } from './fields.ts';
import { route } from './route.ts';

const part = z
  .object({
    key: z.string(),
    name: z.string(),
    is_set_up: z.boolean(),
    summary: z.string().describe('How it works at present'),
    needs: z.array(z.object({ setting: z.string(), meaning: z.string() })).describe('What to set, if it is not set up'),
  })
  .meta({ id: 'SystemPart' });

const mailHead = z.object({ id: z.string(), to: z.string(), subject: z.string(), date: z.string() });

export type SystemPart = z.output<typeof part>;

export const systemRoutes = {
  ...route('GET system/', {
    summary: 'Say what is set up, and what each missing piece needs',
    access: 'owner',
    reply: z.object({
      version: z.string(),
      parts: z.array(part),
      mail_problems: z.array(
        mailHead.extend({ state: z.enum(['waiting', 'sending', 'failed', 'unknown']), problem: z.string() }),
      ),
    }),
  }),
  ...route('POST system/test-mail', {
    summary: 'Send the owner a mail now, and say how that went',
    access: 'owner',
    reply: z.object({ ok: z.boolean(), message: z.string() }),
  }),
  ...route('GET system/outbox', {
    summary: 'List the mail that was kept because no mail server is set, newest first',
    access: 'owner',
    query: z.object(paging),
    reply: listOf(mailHead),
  }),
  ...route('GET system/outbox/{mail_id}', {
    summary: 'Read one mail of the outbox',
    access: 'owner',
    reply: mailHead.extend({ from: z.string(), text: z.string(), html: z.string(), attachments: z.array(z.string()) }),
  }),
};
