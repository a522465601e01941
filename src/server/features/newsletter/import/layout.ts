import { t } from '../../../platform/languages/current.ts';
import { type Row, tidy, UnreadableList } from '../../spreadsheets/index.ts';
import {
  type ConsentReader,
  consentDateReaderFor,
  consentReaderFor,
  keyOf,
  readAgreement,
  saysLeft,
  statusIn,
} from './consent.ts';
import { mailboxIn } from './mailbox.ts';
import { findNames, type Names, namesIn } from './names.ts';

export interface Column {
  index: number;
  letter: string;
  /** Its heading, or else its letter. */
  name: string;
  key: string;
}

export interface Layout {
  header?: Row;
  /** The rows above the header. */
  titles: Row[];
  body: Row[];
  /** A row with more cells than this may have its consent values in the wrong columns. */
  mostCells: number;
  /** A row's email address comes from the first of these that is not empty. */
  addresses: Column[];
  names: Names;
  tags: Column[];
  consents: (Column & { read: ConsentReader })[];
}

const MAIN_ADDRESS =
  /^(your|primary|subscriber|contact|customer|member)?(e?mails?|courriel|correo(electronico)?)(address(es)?|adresse|1value|1)?$|^adresse(e?mail|demessagerie)$/;
const SPARE_ADDRESS = /^email[23](address|value)?$/;
const TAGS = /^(contact|member|customer)?(tags?|labels?)$/;
const SAMPLE_ROWS = 2000;
const MAX_COLUMNS = 500;

const hasAddress = ({ cells }: Row): boolean => cells.some(mailboxIn);
const filled = (row?: Row): number => row?.cells.filter((cell) => tidy(cell)).length ?? 0;
const letterOf = (index: number): string =>
  (index >= 26 ? letterOf(Math.floor(index / 26) - 1) : '') + String.fromCharCode(65 + (index % 26));

/** Works out which rows are people and what each column means. `rows` holds no blank ones. */
export function findLayout(rows: Row[], emailColumn?: string): Layout {
  if (!rows.some(hasAddress)) throw new UnreadableList(whyNoAddresses(rows));
  const header = findHeader(rows);
  const titles = header ? rows.slice(0, rows.indexOf(header)) : [];
  const body = header ? rows.slice(titles.length + 1) : rows;
  refuseSections([...titles, ...body]);
  const sample = body.filter(hasAddress).slice(0, SAMPLE_ROWS);
  const width = Math.min(MAX_COLUMNS, Math.max(header?.cells.length ?? 0, ...sample.map(({ cells }) => cells.length)));
  const columns = Array.from({ length: width }, (_, index): Column => {
    const [heading, letter] = [tidy(header?.cells[index]), letterOf(index)];
    return { index, letter, name: heading || t('Column {letter}', { letter }), key: keyOf(heading) };
  });
  const valuesOf = ({ index }: Column): string[] => sample.map(({ cells }) => tidy(cells[index])).filter(Boolean);

  const withAddresses = columns.filter((column) => valuesOf(column).some(mailboxIn));
  const addresses = chooseAddresses(withAddresses, emailColumn);
  const others = columns.filter((column) => !addresses.includes(column));
  const readWith = (readerFor: typeof consentReaderFor): Layout['consents'] =>
    others.flatMap((column) => {
      const read = readerFor(tidy(header?.cells[column.index]), valuesOf(column));
      return read ? { ...column, read } : [];
    });
  const consents = readWith(consentReaderFor);
  if (!consents.some(({ read }) => read('') !== 'subscribed')) {
    consents.push(
      ...readWith(consentDateReaderFor).filter(({ index }) => !consents.some((read) => read.index === index)),
    );
  }

  const looksLikeName = (value: string): boolean =>
    /^\p{L}[\p{L}\p{M} .,'’-]*$/u.test(value) && !statusIn(value) && readAgreement(value) === 'unclear';
  const wordy = others.filter((column) => valuesOf(column).length > 0 && valuesOf(column).every(looksLikeName));
  const names = header ? findNames(others) : namesIn(wordy.length <= 2 ? wordy : []);
  const endInSeparators = sample.every(({ cells }) => cells.length !== header?.cells.length && !tidy(cells.at(-1)));
  const mostCells = header && consents.length > 0 ? header.cells.length + Number(endInSeparators) : Infinity;
  const tags = others.filter(({ key }) => TAGS.test(key));
  return { header, titles, body, mostCells, addresses, names, consents, tags };
}

function whyNoAddresses(rows: Row[]): string {
  if (rows.length === 0) return t('This file is empty.');
  const nearly = rows.find(({ cells }) => cells.some((cell) => cell.includes('@')));
  if (!nearly) return t('No email address was found in this file.');
  const text = tidy(nearly.cells.find((cell) => cell.includes('@'))).slice(0, 100);
  return t('No cell holds an email address alone. Row {row} has “{text}”. Give each address a cell of its own.', {
    row: nearly.number,
    text,
  });
}

/** Rejects a file with an "Unsubscribed" section, since nothing marks where the section ends. */
function refuseSections(rows: Row[]): void {
  const section = rows.find(
    ({ cells: [first = '', ...rest] }) => !rest.some(tidy) && !first.includes('@') && saysLeft(first),
  );
  if (!section) return;
  throw new UnreadableList(
    t(
      'Row {row} seems to start a list of people who left. Give them a Status column that says “unsubscribed”, or remove them.',
      { row: section.number },
    ),
  );
}

/** The row that names an email column, or else a row above the data that has the same width. */
function findHeader(rows: Row[]): Row | undefined {
  const top = rows.slice(0, 50);
  const addressRowsAbove = (row: Row): Row[] => top.slice(0, top.indexOf(row)).filter(hasAddress);
  // Rows above a header are titles, even if they give the exporter's address.
  const possible = top.filter(
    (row, index) =>
      !hasAddress(row) &&
      rows.slice(index).some(hasAddress) &&
      (addressRowsAbove(row).length <= 1 || addressRowsAbove(row).every((title) => filled(title) < filled(row))),
  );
  const named = possible.find(({ cells }) => cells.some((cell) => MAIN_ADDRESS.test(keyOf(cell))));
  if (named) return named;

  const wide = possible.filter((row) => filled(row) >= 2 && !row.cells.join().includes('@'));
  const isHeading = (cell: string): boolean => /\be-?mail( address)?$/i.test(tidy(cell)) && !saysLeft(cell);
  const aboveEveryone = wide.filter((row) => addressRowsAbove(row).length === 0);
  return (
    wide.find(({ cells }) => cells.some(isHeading)) ??
    aboveEveryone.findLast(({ cells }) => cells.some((cell) => consentReaderFor(cell))) ??
    aboveEveryone.find((row) => filled(row) >= filled(rows.find(hasAddress)))
  );
}

function chooseAddresses(candidates: Column[], asked?: string): Column[] {
  const listed = candidates.map(({ name }) => `“${name}”`).join(', ');
  if (asked) {
    const chosen = candidates.find(({ name, letter }) => [keyOf(name), keyOf(letter)].includes(keyOf(asked)));
    if (chosen) return [chosen];
    throw new UnreadableList(
      t('“{asked}” is not among the columns with addresses: {listed}.', { asked, listed }),
      'ambiguous_columns',
    );
  }
  const main = candidates.filter(({ key }) => MAIN_ADDRESS.test(key));
  if (main.length === 1) return [...main, ...candidates.filter(({ key }) => SPARE_ADDRESS.test(key))];
  if (candidates.length === 1) return candidates;
  throw new UnreadableList(
    t('Several columns hold addresses: {listed}. Say which one to import.', { listed }),
    'ambiguous_columns',
  );
}
