import type { ImportChoices, ImportReport, SkippedRow } from '../../../../api/contract/subscribers.ts';
import { distinct } from '../../../../api/lists.ts';
import { t } from '../../../platform/languages/current.ts';
import { firstCharacters } from '../../../platform/text/words.ts';
import { type Row, readRows, tidy, UnreadableList } from '../../spreadsheets/index.ts';
import { type Consent, stricter } from './consent.ts';
import { type Column, findLayout, type Layout } from './layout.ts';
import { ADDRESSES, type Mailbox, mailboxIn } from './mailbox.ts';
import { asEnglishExport, type ExportWords } from './own-export.ts';
import { tagsIn } from './tags.ts';
import { shortened, type UnknownValues, unknownValues } from './unknown-values.ts';

export const MAX_ROWS = 250_000;
const EXAMPLES = 8;

export interface Person extends Mailbox {
  row: number;
  consent: Consent;
  /** Absent if the file gives none. */
  tags?: string[];
  /** The cell that says not to mail them. */
  because?: { column: string; value: string };
}

export interface List extends Pick<ImportReport, 'columns' | 'encoding' | 'unknown_values' | 'skipped'> {
  /** Each address once. */
  people: Person[];
}

export async function readList(
  bytes: Buffer,
  choices: ImportChoices & { exports?: ExportWords[] } = {},
): Promise<List> {
  const { rows: all, encoding } = await readRows(bytes, ADDRESSES, choices.encoding);
  const rows = asEnglishExport(
    all.filter(({ cells }) => cells.some((cell) => tidy(cell))),
    choices.exports ?? [],
  );
  if (rows.length > MAX_ROWS + 1) {
    throw new UnreadableList(t('This file has more than {max, number} rows. Split it.', { max: MAX_ROWS }), 'too_big');
  }
  const layout = findLayout(rows, choices.email_column);
  const unknown = unknownValues(choices.meaning);
  const heading = layout.header?.cells.join();
  const people = new Map<string, Person>();
  const skipped = layout.titles.flatMap(({ number: row, cells }): SkippedRow[] => {
    const value = cells.map(mailboxIn).find(Boolean)?.email;
    return value ? [{ row, value, reason: t('The row is above the headings, so it was taken for a title.') }] : [];
  });

  for (const row of layout.body) {
    if (row.cells.join() === heading) continue;
    const read = readPerson(row, layout, unknown);
    const earlier = 'email' in read && people.get(read.email);
    if (!('email' in read)) skipped.push(read);
    else if (!earlier) people.set(read.email, read);
    else {
      earlier.name ||= read.name;
      if (read.tags) earlier.tags = distinct([...(earlier.tags ?? []), ...read.tags]);
      if (stricter(earlier.consent, read.consent) !== earlier.consent)
        Object.assign(earlier, { consent: read.consent, because: read.because });
      skipped.push({
        row: row.number,
        value: read.email,
        reason: t('A duplicate, merged with row {row}.', { row: earlier.row }),
      });
    }
  }

  const used = (columns: Column[], use: List['columns'][number]['use']): List['columns'] =>
    columns.map(({ name }) => ({ name, use }));
  const columns = [
    ...used(layout.addresses, 'address'),
    ...used(layout.names.columns, 'name'),
    ...used(layout.consents, 'opt_out'),
    ...used(layout.tags, 'tags'),
  ];
  const list = { columns, people: [...people.values()], skipped, unknown_values: unknown.list() };
  return { ...list, encoding: encoding ? { name: encoding, examples: dependingOnEncoding(list) } : null };
}

/**
 * Sample values for checking the encoding. Each adds a new non-ASCII letter, since two encodings may differ in only
 * one.
 */
function dependingOnEncoding({ people, skipped }: Pick<List, 'people' | 'skipped'>): string[] {
  const [examples, letters] = [new Set<string>(), new Set<string>()];
  const texts = [
    ...people.flatMap(({ name, email, tags = [] }) => [name, email, ...tags]),
    ...skipped.map(({ value }) => value),
  ];
  const dependent = texts.filter((text) => /\P{ASCII}/u.test(text));
  for (const text of dependent) {
    const before = letters.size;
    for (const letter of text.match(/\P{ASCII}/gu) ?? []) letters.add(letter);
    if (letters.size > before) examples.add(text);
  }
  return [...new Set([...examples, ...dependent])].slice(0, EXAMPLES);
}

function readPerson({ number: row, cells }: Row, layout: Layout, unknown: UnknownValues): Person | SkippedRow {
  const { addresses, names, consents, mostCells } = layout;
  const cell = ({ index }: Column): string => tidy(cells[index]);
  const written = addresses.map(cell).find(mailboxIn) ?? addresses.map(cell).find(Boolean);
  const mailbox = mailboxIn(written);
  const name = names.read(cell) || (mailbox?.name ?? '');
  if (!mailbox) {
    const value = (written ?? (name || cells.map(tidy).find(Boolean)) ?? '').slice(0, 200);
    return { row, value, reason: written ? t('This is not an email address.') : t('The row has no email address.') };
  }

  if (cells.length > mostCells) {
    const reason = t(
      'The row has more cells than there are headings, so its opt-out cannot be read. Look for a stray separator.',
    );
    return { row, value: mailbox.email, reason };
  }

  const person: Person = { row, email: mailbox.email, name: firstCharacters(name, 200), consent: 'subscribed' };
  const tags = tagsIn(cells, layout);
  if (tags.length > 0) person.tags = tags;
  for (const column of consents) {
    const read = column.read(cell(column));
    const consent = stricter(person.consent, read === 'unclear' ? unknown.meaningOf(column, cell(column)) : read);
    if (consent !== person.consent)
      Object.assign(person, { consent, because: { column: column.name, value: shortened(cell(column)) } });
  }
  return person;
}
