import { expect, test } from 'vitest';
import writeExcelFile from 'write-excel-file/node';
import { readList } from './read-list.ts';

/** Each person as `address|name`, followed by the consent unless they may be mailed. */
async function read(file, column?) {
  const { people } = await readList(Buffer.from(file), column);
  return people.map(({ email, name, consent }) =>
    [email, name, ...(consent === 'subscribed' ? [] : [consent])].join('|'),
  );
}

const BOTH = ['zoe@example.com|Zoë Müller', 'rene@example.com|René Lefèvre'];
const PLAIN = 'Email,Name\nzoe@example.com,Zoë Müller\nrene@example.com,René Lefèvre\n';

test.each([
  ['plain CSV', PLAIN],
  ['Excel’s CSV UTF-8', `\ufeff${PLAIN.replaceAll('\n', '\r\n')}`],
  ['Excel’s CSV in Western Europe', Buffer.from(`sep=;\r\n${PLAIN.replaceAll(',', ';')}`, 'latin1')],
  ['Excel’s Unicode text', Buffer.from(`\ufeff${PLAIN.replaceAll(',', '\t')}`, 'utf16le')],
  ['UTF-16 without its mark', Buffer.from(PLAIN, 'utf16le')],
  ['old Mac line ends and bars', PLAIN.replaceAll('\n', '\r').replaceAll(',', '|')],
  [
    'titles and blank rows',
    `Our list, March\nExported by,boss@example.com\n\n,\n${PLAIN.replace('\nrene', '\n,\n\nrene')}`,
  ],
  [
    'other headings',
    'VORNAME;Nachname;E-Mail-Adresse\nZoë;Müller; ZOE@Example.com \nRené;Lefèvre;mailto:rene@example.com',
  ],
  ['unknown headings', 'Name,Where to write\nZoë Müller,zoe@example.com\nRené Lefèvre,rene@example.com'],
  ['no header', 'Zoë,Müller,zoe@example.com,555-0100\nRené,Lefèvre,rene@example.com,555-0101'],
  [
    'a status without a person',
    'Email,Name,Status\nzoe@example.com,Zoë Müller,\n,,unsubscribed\nrene@example.com,René Lefèvre,',
  ],
  ['a header on every page', `${PLAIN.replace('\nrene', '\nEmail,Name\nrene')}`],
  ['a mail program’s list', 'Zoë Müller <zoe@example.com>; "René Lefèvre" <rene@example.com>;'],
  [
    'names in the address column',
    'Email,City\nZoë Müller <zoe@example.com>,Bonn\nRené Lefèvre <rene@example.com>,Lyon',
  ],
  [
    'Google Contacts',
    'First Name,Last Name,Labels,E-mail 1 - Label,E-mail 1 - Value,E-mail 2 - Value\nZoë,Müller,* myContacts,* Home,zoe@example.com ::: old@example.com,work@example.com\nRené,Lefèvre,,,,rene@example.com',
  ],
  [
    'Outlook',
    '"First Name","Last Name","Notes","E-mail Address","E-mail Type","E-mail Display Name"\n"Zoë","Müller","Two\nlines, ""quoted""","zoe@example.com","SMTP","zoe@example.com"\n"René","Lefèvre","","rene@example.com","SMTP","René (rene@example.com)"',
  ],
])('%s', async (_name, file) => {
  expect(await read(file)).toEqual(BOTH);
});

test.each([
  ['O\x92Brien\r\n', 'O’Brien'],
  ['Ren\x8e M\x9fller\r', 'René Müller'],
  ['\xc8\xe2\xe0\xed \xcf\xe5\xf2\xf0\xee\xe2\n', 'Иван Петров'],
])('a legacy encoding keeps the name: %#', async (bytes, name) => {
  expect(await read(Buffer.from(`al@example.com,${bytes}`, 'latin1'))).toEqual([`al@example.com|${name}`]);
});

const workbook = (sheets) =>
  writeExcelFile(Object.entries(sheets).map(([sheet, data]) => ({ sheet, data }))).toBuffer();

test('xlsx, whichever sheet holds the list', async () => {
  const list = [
    ['Customers'],
    [],
    ['Name', 'E-mail', 'Subscribed'],
    ['Zoë Müller', 'zoe@example.com', true],
    ['Al', 'al@example.com', false],
  ];
  expect(await read(await workbook({ Notes: [['Nothing here']], List: list }))).toEqual([
    BOTH[0],
    'al@example.com|Al|unsubscribed',
  ]);
  await expect(read(await workbook({ Old: list, New: list }))).rejects.toThrow(
    'Several sheets hold addresses: “Old”, “New”.',
  );
});

test.each([
  [
    'Email Address,OPTIN_TIME,UNSUB_TIME,UNSUB_REASON',
    '2026-01-01,,',
    '2026-01-01,2026-02-01 10:00:00,Too many',
    'unsubscribed',
  ],
  ['Email Address,CLEAN_TIME', '', '2026-02-01 10:00:00', 'bounced'],
  ['email,subscribed_to_emails,complimentary_plan,deleted_at', 'true,false,', 'false,false,', 'unsubscribed'],
  ['email,subscribed_to_emails,deleted_at', 'TRUE,', 'TRUE,2026-02-01', 'unclear'],
  ['Email,Status', 'Active', 'Opted out', 'unsubscribed'],
  ['Email,Status', '', 'pending', 'unclear'],
  ['Email,Do not email', 'No', 'x', 'unsubscribed'],
  ['Email,Accepts Marketing', 'yes', '', 'unclear'],
  ['Email,Comment', '', 'unsubscribed', 'unsubscribed'],
  ['Email,Notes', 'Likes cats', 'Do not email', 'unsubscribed'],
  ['Email,Newsletters opened,GDPR consent', '0,Yes', '12,No', 'unclear'],
  ['Email,State', 'active', 'cancelled', 'unsubscribed'],
  ['Email,Unsubscribed', '-', '✔', 'unsubscribed'],
  ['Email,Unsubscribed at', '0000-00-00 00:00:00', '2026-02-01', 'unsubscribed'],
  ['Email,Subscribed', '2026-02-01', '', 'unclear'],
  ['Email,Opted out of email: Marketing Information', '', 'true', 'unsubscribed'],
  ['Email,Don’t email', '', 'x', 'unsubscribed'],
  ['EMAIL,EMAIL_BLACKLISTED,SMS_BLACKLISTED', 'No,Yes', 'Yes,No', 'unsubscribed'],
  ['Email,Would you like our newsletter?,Accepts SMS Marketing', 'Yes,no', 'No,yes', 'unclear'],
  ['Customers,March\nWhere to write,Unsubscribed', '', 'yes', 'unsubscribed'],
  ['Exported by,boss@example.com\nWork email,Unsubscribed', '', 'yes', 'unsubscribed'],
  ['', 'subscribed', 'cleaned', 'bounced'],
])('under “%s”, “%s” may be mailed and “%s” is %s', async (header, yes, no, consent) => {
  expect(await read(`${header}\nyes@example.com,${yes}\nno@example.com,${no}`)).toEqual([
    'yes@example.com|',
    `no@example.com||${consent}`,
  ]);
});

test('duplicates merge, an opt-out wins, and every skipped row has its number and reason', async () => {
  const file = 'Title\n\nEmail,Name,Unsubscribed\nal@example.com,,\nnot an address,Bo,\n,Cy,\nAL@example.com,Al,yes\n';
  expect(await read(file)).toEqual(['al@example.com|Al|unsubscribed']);
  expect((await readList(Buffer.from(file))).skipped).toEqual([
    { row: 5, value: 'not an address', reason: 'This is not an email address.' },
    { row: 6, value: 'Cy', reason: 'The row has no email address.' },
    { row: 7, value: 'al@example.com', reason: 'A duplicate, merged with row 4.' },
  ]);
});

test('a title’s address and a row whose opt-out has slipped are reported, and not imported', async () => {
  const file = 'By,boss@example.com\nEmail,Name,City,Unsubscribed\nal@example.com,Al,,\nbo@example.com,Li, Bo,,yes';
  expect(await read(file)).toEqual(['al@example.com|Al']);
  expect((await readList(Buffer.from(file))).skipped).toMatchObject([
    { row: 1, reason: expect.stringContaining('title') },
    { row: 4, reason: expect.stringContaining('stray separator') },
  ]);
});

test('two columns of addresses need a choice', async () => {
  const file = 'Home,Work\nhome@example.com,work@example.com';
  await expect(read(file)).rejects.toThrow('Several columns hold addresses: “Home”, “Work”.');
  expect([await read(file, 'work'), await read(file, 'A')]).toEqual([['work@example.com|'], ['home@example.com|']]);
});

test.each(
  [
    ['', 'This file is empty.'],
    ['Name,Phone\nAl,555-0100', 'No email address was found'],
    ['Name,Email\n"Al,al@example.com\nBo,bo@example.com\n', 'A quotation mark in row 2 is never closed.'],
    ['Al (al@example.com)', 'Row 1 has “Al (al@example.com)”.'],
    ['al@example.com\n\nUnsubscribed\nbo@example.com', 'Row 3 seems to start a list of people who left.'],
    [Buffer.from('d0cf11e0a1b11ae1', 'hex'), 'old Excel file'],
    ['BEGIN:VCARD\nEMAIL:al@example.com', 'vCard'],
    ['PK\x03\x04 and then nothing', 'zip archive or a damaged workbook'],
    ['a@example.com\n'.repeat(250_002), 'more than 250,000 rows'],
  ].map(([file, message]) => [message, file]),
)('refuses with “%s”', async (message, file) => {
  await expect(read(file)).rejects.toThrow(message);
});
