// Brings every file in languages/ into line with the messages in the source. With --check it changes nothing, and
// fails on whatever is missing, left over or malformed.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { MAY_HAVE_MESSAGES, messagesIn } from './messages/calls.mjs';
import { namesIn } from './messages/syntax.mjs';
import { root } from './setup.mjs';

/** A browser gets only the sections that it needs. A file belongs to the first that matches. */
const SECTIONS = {
  errors: /^src\/api\/errors/,
  forms: /^plugin\/forms\/(?!markup)/,
  dialogs: /^plugin\/visitor\//,
  pages: /^plugin\/(render|forms\/markup)/,
  stream: /^plugin\//,
  server: /^src\/(server|api\/contract)\//,
  shared: /^src\/api\//,
  dashboard: /^src\/dashboard\//,
};

const isCheck = process.argv.includes('--check');
/** @type {string[]} */
const problems = [];

/**
 * @param {string} place
 * @param {string} message
 * @param {string} [expected] The names that it must have.
 */
function checkNames(place, message, expected) {
  try {
    const names = namesIn(message);
    if (names !== (expected ?? names)) problems.push(`${place}: “${message}” takes {${names}}, not {${expected}}.`);
  } catch (error) {
    problems.push(`${place}: “${message}” is not valid: ${error}`);
  }
}

/** The messages of each section. */
function collect() {
  const found = new Map(Object.keys(SECTIONS).map((section) => [section, new Set()]));
  const paths = ['plugin', 'src'].flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true }).map((path) => `${folder}/${path}`.replaceAll(sep, '/')),
  );
  for (const path of paths.filter((each) => /(?<!\.test)\.tsx?$/.test(each))) {
    const code = readFileSync(join(root, path), 'utf8');
    if (!MAY_HAVE_MESSAGES.test(code)) continue;
    const placeOf = (/** @type {number} */ start) => `${path}:${code.slice(0, start).split('\n').length}`;
    const [section = ''] = Object.entries(SECTIONS).find(([, pattern]) => pattern.test(path)) ?? [];
    const { calls, bypasses } = messagesIn(path, code);
    for (const { start, reason } of bypasses) problems.push(`${placeOf(start)}: ${reason}`);
    for (const { message, callee, start, valuesEnd, names } of calls) {
      found.get(section)?.add(message);
      // Only the server can fill in a message that was marked for later.
      const isOpen = valuesEnd || (callee === 'msg' && section === 'server');
      checkNames(placeOf(start), message, names?.sort().join(', ') ?? (isOpen ? undefined : ''));
    }
  }
  return found;
}

const sections = collect();
const isSourceSound = problems.length === 0;
for (const file of isSourceSound ? readdirSync(join(root, 'languages')) : []) {
  const path = join(root, 'languages', file);
  const before = readFileSync(path, 'utf8');
  /** @type {Record<string, Record<string, string>>} */
  const stored = JSON.parse(before);
  // A message that has moved to another section takes its translation along.
  const anywhere = new Map(
    Object.values(stored).flatMap((section) => Object.entries(section).filter(([, text]) => text)),
  );
  const entries = Array.from(sections, ([section, messages]) => {
    const translated = [...messages].sort().map((message) => {
      const translation = stored[section]?.[message] || anywhere.get(message) || '';
      if (translation) checkNames(`languages/${file}`, translation, namesIn(message));
      else problems.push(`languages/${file}: “${message}” is missing from ${section}.`);
      return [message, translation];
    });
    return [section, Object.fromEntries(translated)];
  });
  const after = `${JSON.stringify(Object.fromEntries(entries), null, 2)}\n`;
  if (!isCheck) writeFileSync(path, after);
  else if (after !== before) problems.push(`languages/${file} is out of date. Run npm run languages.`);
}

for (const problem of problems) console.error(problem);
process.exitCode = problems.length > 0 ? 1 : 0;
