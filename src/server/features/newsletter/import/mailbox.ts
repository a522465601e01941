import { emailAddress } from '../../../../api/contract/fields.ts';
import { msg } from '../../../../api/messages.ts';
import { type Row, type Sought, tidy } from '../../spreadsheets/index.ts';

export interface Mailbox {
  email: string;
  name: string;
}

const unquote = (text: string): string => text.trim().replace(/^(["'])(.*)\1$/, '$2');

/** Reads `address`, `Name <address>` or `mailto:address`. Google puts several in one cell; the first counts. */
export function mailboxIn(cell: string | undefined): Mailbox | undefined {
  if (!cell?.includes('@') || cell.length > 1000) return undefined;
  const [first = ''] = tidy(cell).split(' ::: ');
  const [, name = '', address = first] = /^([^<>]*)<([^<>]*)>[,;]?$/.exec(first) ?? [];
  const { data: email } = emailAddress.safeParse(unquote(address).replace(/^mailto:|[,;]$/gi, ''));
  // A profile such as tiktok.com/@ann.lee has the form of an address.
  return email && !email.includes('/@') ? { email, name: name.includes('@') ? '' : unquote(name) } : undefined;
}

/** The entries of a line as a mail program writes them (`Doe, Jane <a@b.c>; d@e.f`), if that is all it holds. */
function entriesOf(line: string): string[] | undefined {
  const entry = /\s*((?:"[^"]*"\s*|[^<>@"\t]*)<[^<>]*>|[^\s<>,;"|]+@[^\s<>,;"]+)\s*(?:[,;]|$)/y;
  const entries: string[] = [];
  const text = line.trim();
  while (entry.lastIndex < text.length) {
    const found = entry.exec(text)?.[1];
    if (found === undefined) return undefined;
    entries.push(found);
  }
  return entries;
}

/** A list copied out of a mail program, where commas separate people and not columns. */
function pastedRows(text: string): Row[] | undefined {
  const rows: Row[] = [];
  for (const [index, line] of text.split('\n').entries()) {
    const isPlain = !line.includes('@') && !/[,;\t|]/.test(line);
    const entries = isPlain ? [line.replace(/^"(.*)"$/, '$1')] : entriesOf(line);
    if (!entries) return undefined;
    for (const entry of entries) rows.push({ number: index + 1, cells: [entry] });
  }
  return rows;
}

export const ADDRESSES: Sought = {
  inSeveralSheets: msg('Several sheets hold addresses: {names}. Save the one you want as a file of its own.'),
  isIn: (cell) => mailboxIn(cell) !== undefined,
  swallowed: /\n.*@/,
  readPlain: pastedRows,
};
