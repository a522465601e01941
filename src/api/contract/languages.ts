import { z } from 'zod';
import type { CompiledMessage } from '../messages.ts';
import { companyName, line, listOf } from './fields.ts';
import { route } from './route.ts';

export const language = line(35)
  .min(1)
  .describe('Of all that visitors and clients read: a `code` from `GET languages/`');

const words = z.object({
  language: z.string(),
  messages: z
    .record(z.string(), z.unknown() as z.ZodType<CompiledMessage>)
    .describe('For Tributary’s own scripts. They change with any release'),
});

export const languageRoutes = {
  ...route('GET languages/', {
    summary: 'List the languages that a company can have',
    access: 'public',
    reply: listOf(z.object({ code: z.string(), name: z.string(), own_name: z.string() })),
  }),
  ...route('GET languages/{language}', {
    summary: 'Read the client area’s messages in a language',
    access: 'public',
    reply: words,
  }),
  ...route('GET stream_plugin/words', {
    summary: 'Read the messages of the stream’s dialogs, in the company’s language and words',
    access: 'public',
    query: z.object({ company_name: companyName }),
    reply: words,
  }),
};
