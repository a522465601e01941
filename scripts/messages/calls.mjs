import { parseSync, Visitor } from 'vite';

/** The place of the message among each function's arguments. Its values follow it. */
const MESSAGE_AT = new Map([
  ['t', 0],
  ['msg', 0],
  ['rich', 1],
]);

export const MAY_HAVE_MESSAGES = /\b(t|msg|rich)\(/;

/**
 * @typedef {object} MessageCall
 * @property {string} message
 * @property {string} callee
 * @property {number} start
 * @property {number} [valuesEnd] Where its values end, if it has any.
 * @property {string[]} [names] Those of its values, if the call spells them all out.
 */

/**
 * A file's calls with a literal message, and the places of text that bypasses translation.
 * @param {string} path
 * @param {string} code
 * @returns {{calls: MessageCall[], bypasses: {start: number, reason: string}[]}}
 */
export function messagesIn(path, code) {
  /** @type {ReturnType<typeof messagesIn>} */
  const { calls, bypasses } = { calls: [], bypasses: [] };
  const visitor = new Visitor({
    CallExpression({ callee, arguments: given, start }) {
      const at = callee.type === 'Identifier' ? MESSAGE_AT.get(callee.name) : undefined;
      if (at === undefined || callee.type !== 'Identifier') return;
      const [message, values] = given.slice(at);
      if (message?.type === 'Literal' && typeof message.value === 'string') {
        const keys =
          values?.type === 'ObjectExpression' ? values.properties.map((each) => 'key' in each && each.key) : [false];
        const names = keys.flatMap((key) =>
          key && typeof key === 'object' && key.type === 'Identifier' ? key.name : [],
        );
        const call = { message: message.value, callee: callee.name, start, valuesEnd: values?.end };
        calls.push(names.length === keys.length ? { ...call, names } : call);
      } else if (/TemplateLiteral|BinaryExpression|ConditionalExpression/.test(message?.type ?? '')) {
        bypasses.push({ start, reason: 'A message must be one plain string.' });
      }
    },
    JSXText({ value, start }) {
      if (/\p{L}{2}/u.test(value.replace(/&\w+;/g, '')))
        bypasses.push({ start, reason: `“${value.trim()}” is not translated.` });
    },
  });
  visitor.visit(parseSync(path, code).program);
  return { calls, bypasses: calls.length > 0 ? bypasses : [] };
}
