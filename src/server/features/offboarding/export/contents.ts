import { Readable } from 'node:stream';
import { and, eq } from 'drizzle-orm';
import { CONTENT_TYPES, contentTypes } from '../../../../api/content-types.ts';
import type { Platform } from '../../../platform/platform.ts';
import type { Company } from '../../companies/index.ts';
import { items } from '../../content/index.ts';
import { newsletters } from '../../newsletter/index.ts';
import { inBatches } from './batches.ts';
import { itemPath, STATUS_LABELS } from './items.ts';
import { newsletterPath } from './newsletters.ts';
import { link, pageStart } from './pages.ts';
import { ROWS_AT_ONCE } from './sheet.ts';
import type { Entry } from './zip.ts';

export function readme({ clock }: Platform, company: Company): Entry {
  const content = `${company.name}
Exported on ${clock.now().toISOString().slice(0, 10)}

Unpack the whole archive, then open index.html in a browser. It needs no connection.

company.html, company.json   The profile, branding, authors and settings
forms.json                   Forms with their questions, and the calls to action
redirects.csv                Old addresses, and where they lead
comments.csv                 The comments between the agency and the client
articles/, events/,          Each item as a page (.html) and as data (.json), whether published
webinars/, reports/,         or not. A guide holds all its pages; a report has its PDF beside it
specialty_guides/, offers/
images/                      Every image, in each size. The highest number is the largest
newsletters/                 Each newsletter as a page and as data, and who was sent it
sequences.json               Sequences, with the day of each letter. The letters are in newsletters/
people/contacts.csv          Leads and subscribers, with their tags and what they agreed to
people/sequences.csv         For whom each sequence has started
people/unconfirmed.csv       Registrations whose address has not been confirmed
people/activity.csv          What they did
people/clicks.csv            Which links in mail they clicked, and when they first did
people/enquiries.csv         What they asked, with their answers
people/notes.csv             Notes on leads, and each change of status
people/attendees.csv         Who signed up for events and webinars
people/offer-claims.csv      Who claimed offers, with their codes
people/clients.csv           Who could sign in to the dashboard for this company
social-posts/                Posts that were written by hand, drafts included, as JSON
results/posts.csv            Posts on social networks, with their addresses
results/views.csv            Views by day and source. A row without an item id counts the list itself
results/presses.csv          Presses on phone numbers, directions and buttons, in the same way
results/commentary.csv       The commentary on each monthly report

Send newsletters only to contacts whose Newsletter column says "subscribed".

The CSV files are UTF-8. A cell that a spreadsheet would run as a formula begins with an
apostrophe. Times in CSV and JSON are UTC, and paths lead from the file that holds them.

Left out: passwords, access to social networks, earlier versions of items, votes and approvals,
the team's assignments and internal comments, webhooks and API keys.
An image that an item shows from another website is still loaded from there.
`;
  return { path: 'README.txt', content };
}

const SHEETS = {
  Contacts: 'people/contacts.csv',
  'Unconfirmed registrations': 'people/unconfirmed.csv',
  Activity: 'people/activity.csv',
  Clicks: 'people/clicks.csv',
  Sequences: 'people/sequences.csv',
  Enquiries: 'people/enquiries.csv',
  Notes: 'people/notes.csv',
  Attendees: 'people/attendees.csv',
  'Offer claims': 'people/offer-claims.csv',
  Clients: 'people/clients.csv',
  Posts: 'results/posts.csv',
  Views: 'results/views.csv',
  Presses: 'results/presses.csv',
  Commentary: 'results/commentary.csv',
  Redirects: 'redirects.csv',
  Comments: 'comments.csv',
};

export function indexPage({ db }: Platform, company: Company): Entry {
  async function* html(): AsyncGenerator<string> {
    yield `${pageStart(company.name)}<p>${link('company.html', 'Profile and branding')} · ${link('README.txt', 'About these files')}</p>\n`;
    yield `<p>Spreadsheets: ${Object.entries(SHEETS)
      .map(([name, path]) => link(path, name))
      .join(' · ')}</p>\n`;

    const { id, type, slug, title, status } = items;
    for (const kind of contentTypes) {
      const rows = inBatches(ROWS_AT_ONCE, { slug }, (unread) =>
        db
          .select({ id, type, slug, title, status })
          .from(items)
          .where(and(eq(items.companyId, company.id), eq(type, kind), unread)),
      );
      yield* section(CONTENT_TYPES[kind].plural, rows, (item) => [
        itemPath(item),
        item.title,
        STATUS_LABELS[item.status],
      ]);
    }

    const order = { createdAt: newsletters.createdAt, id: newsletters.id };
    const rows = inBatches(ROWS_AT_ONCE, order, (unread) =>
      db
        .select({ ...order, subject: newsletters.subject, status: newsletters.status })
        .from(newsletters)
        .where(and(eq(newsletters.companyId, company.id), unread)),
    );
    yield* section('Newsletters', rows, (row) => [newsletterPath(row), row.subject || 'No subject', row.status]);
  }
  return { path: 'index.html', content: Readable.from(html(), { highWaterMark: 1 }) };
}

/** Nothing, if there are no rows. */
async function* section<Row>(
  heading: string,
  batches: AsyncIterable<Row[]>,
  describe: (row: Row) => [path: string, title: string, status: string],
): AsyncGenerator<string> {
  let isOpen = false;
  for await (const rows of batches) {
    if (rows.length === 0) break;
    if (!isOpen) yield `<h2>${heading}</h2>\n<ul>\n`;
    isOpen = true;
    yield rows
      .map(describe)
      .map(([path, title, status]) => `<li>${link(`${path}.html`, title)} <small>${status.toLowerCase()}</small>\n`)
      .join('');
  }
  if (isOpen) yield '</ul>\n';
}
