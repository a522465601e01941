import { type ConsentReader, consentReaderFor, keyOf, readStatus, statusIn } from './consent.ts';
import { mailboxIn, tidy } from './mailbox.ts';
import type { Row } from './read-rows.ts';
import { UnreadableList } from './unreadable.ts';

export interface Column {
  index: number;
  /** Its heading, or else its letter. */
  name: string;
  key: string;
}

export interface Layout {
  header?: Row;
  body: Row[];
  /** The first that holds anything gives a row's address. */
  addresses: Column[];
  /** The first group that holds anything gives its name. */
  names: Column[][];
  consents: (Column & { read: ConsentReader })[];
}

const MAIN_ADDRESS =
  /^(your|primary|subscriber|contact|customer|member)?(e?mails?|courriel|correo(electronico)?)(address(es)?|adresse|1value|1)?$|^adresse(e?mail|demessagerie)$/;
const SPARE_ADDRESS = /^email[23](address|value)?$/;
const FULL_NAME = /^(full|contact|customer|subscriber|member|your|display)?name$|^(nombre|naam|nomcomplet)$/;
const FIRST_NAME = /^(first|given|fore|f)name$|^(first|vorname|prenom|voornaam)$/;
const LAST_NAME = /^(last|family|sur|l)name$|^(last|nachname|nom|apellidos?|achternaam)$/;
const SAMPLE_ROWS = 2000;
const MAX_COLUMNS = 500;

const hasAddress = ({ cells }: Row): boolean => cells.some(mailboxIn);
const letterOf = (index: number): string =>
  (index >= 26 ? letterOf(Math.floor(index / 26) - 1) : '') + String.fromCharCode(65 + (index % 26));

/** Works out which rows are people and what each column means. `rows` holds no blank ones. */
export function findLayout(rows: Row[], emailColumn?: string): Layout {
  if (!rows.some(hasAddress))
    throw new UnreadableList(rows.length > 0 ? 'No email address was found in this file.' : 'This file is empty.');
  const header = findHeader(rows);
  const body = header ? rows.slice(rows.indexOf(header) + 1) : rows;
  const sample = body.filter(hasAddress).slice(0, SAMPLE_ROWS);
  const width = Math.min(MAX_COLUMNS, Math.max(header?.cells.length ?? 0, ...sample.map(({ cells }) => cells.length)));
  const columns = Array.from({ length: width }, (_, index): Column => {
    const heading = tidy(header?.cells[index]);
    return { index, name: heading || `Column ${letterOf(index)}`, key: keyOf(heading) };
  });
  const valuesOf = ({ index }: Column): string[] => sample.map(({ cells }) => tidy(cells[index])).filter(Boolean);

  const withAddresses = columns.filter((column) => valuesOf(column).some(mailboxIn));
  const addresses = chooseAddresses(withAddresses, emailColumn);
  const others = columns.filter((column) => !addresses.includes(column));
  const consents = others.flatMap((column) => {
    // A column under any heading that says "unsubscribed" is about consent.
    const mentionsLeaving = valuesOf(column).some(
      (value) => /^(unsub|opt.{0,3}out|cleaned|bounced)/i.test(value) && statusIn(value),
    );
    const read = consentReaderFor(column.key) ?? (mentionsLeaving ? readStatus : undefined);
    return read ? { ...column, read } : [];
  });

  const headed = (pattern: RegExp): Column[] => others.filter(({ key }) => pattern.test(key)).slice(0, 1);
  const looksLikeName = (value: string): boolean =>
    /^\p{L}[\p{L}\p{M} .,'’-]*$/u.test(value) && !statusIn(value) && readStatus(value) === 'unclear';
  const wordy = others.filter((column) => valuesOf(column).length > 0 && valuesOf(column).every(looksLikeName));
  const names = header
    ? [headed(FULL_NAME), [...headed(FIRST_NAME), ...headed(LAST_NAME)]]
    : [wordy.length <= 2 ? wordy : []];
  return { header, body, addresses, names, consents };
}

/** The row that names an address column; failing that, one as wide as the people's just above them. */
function findHeader(rows: Row[]): Row | undefined {
  const named = rows
    .slice(0, 50)
    .find((row) => !hasAddress(row) && row.cells.some((cell) => MAIN_ADDRESS.test(keyOf(cell))));
  const first = rows.findIndex(hasAddress);
  const filled = (row?: Row): number => row?.cells.filter((cell) => tidy(cell)).length ?? 0;
  // Rows above a header are titles, even if one of them gives the exporter's address.
  if (
    named &&
    rows.slice(0, rows.indexOf(named)).filter(hasAddress).length <= 1 &&
    rows.slice(rows.indexOf(named)).some(hasAddress)
  )
    return named;
  return rows
    .slice(0, first)
    .find((row) => filled(row) >= Math.max(2, filled(rows[first])) && !row.cells.join().includes('@'));
}

function chooseAddresses(candidates: Column[], asked?: string): Column[] {
  const listed = candidates.map(({ name }) => `“${name}”`).join(', ');
  if (asked) {
    const chosen = candidates.find(({ name, index }) => [keyOf(name), keyOf(letterOf(index))].includes(keyOf(asked)));
    if (chosen) return [chosen];
    throw new UnreadableList(`“${asked}” is not among the columns with addresses: ${listed}.`, 'ambiguous_columns');
  }
  const main = candidates.filter(({ key }) => MAIN_ADDRESS.test(key));
  if (main.length === 1) return [...main, ...candidates.filter(({ key }) => SPARE_ADDRESS.test(key))];
  if (candidates.length === 1) return candidates;
  throw new UnreadableList(`Several columns hold addresses: ${listed}. Say which one to import.`, 'ambiguous_columns');
}
