// What every pooled thread starts with, so that a task writes in the language of whoever asked for it.
import type { Words } from '../../../api/messages.ts';
import { withWords } from './current.ts';

export interface ThreadTask {
  /** The address of a built worker, and the name of one of its exports. */
  module: string;
  name: string;
  input: unknown;
  words: Words;
}

export default async function run({ module, name, input, words }: ThreadTask): Promise<unknown> {
  const tasks = await import(/* @vite-ignore */ module);
  return withWords(words, () => tasks[name](input));
}
