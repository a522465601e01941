import compile from 'icu-minify/compile';
import type { Plugin } from 'vite';
import { MAY_HAVE_MESSAGES, messagesIn } from './calls.mjs';

/** Adds its compiled English to each call of a message that takes values, so that browsers need no parser. */
export function precompileMessages(): Plugin {
  return {
    name: 'precompile-messages',
    enforce: 'pre',
    transform: {
      filter: { id: { include: /\.tsx?$/, exclude: /node_modules/ }, code: MAY_HAVE_MESSAGES },
      handler(source, id) {
        const additions = messagesIn(id, source)
          .calls.flatMap(({ message, valuesEnd: at }) => (at ? { at, text: JSON.stringify(compile(message)) } : []))
          .sort((a, b) => b.at - a.at);
        const code = additions.reduce(
          (text, add) => `${text.slice(0, add.at)}, ${add.text}${text.slice(add.at)}`,
          source,
        );
        // No line moves, so the source map holds.
        return { code, map: null };
      },
    },
  };
}
