import { and, eq } from 'drizzle-orm';
import type { Platform } from '../../../platform/platform.ts';
import type { Company } from '../../companies/index.ts';
import { items } from '../../content/index.ts';
import { commentaries, dailyPresses, dailyViews } from '../../insights/index.ts';
import { posts } from '../../social/index.ts';
import { inBatches } from './batches.ts';
import { ROWS_AT_ONCE, sheet } from './sheet.ts';
import type { Entry } from './zip.ts';

/** Posts stay on the networks when the company goes, and this is then the only list of them. */
export function postSheet({ db }: Platform, company: Company): Entry {
  const { id, itemId, composedId, network, accountName, status, url, postedAt, sentText } = posts;
  const rows = inBatches(ROWS_AT_ONCE, { id }, (unread) =>
    db
      .select({ id, itemId, composedId, network, accountName, status, url, postedAt, sentText, title: items.title })
      .from(posts)
      .leftJoin(items, eq(items.id, itemId))
      .where(and(eq(posts.companyId, company.id), unread)),
  );
  return sheet('results/posts.csv', rows, {
    Item: 'title',
    Network: 'network',
    Status: 'status',
    Posted: 'postedAt',
    Address: 'url',
    'Item id': 'itemId',
    Account: 'accountName',
    Text: 'sentText',
    'Social post id': 'composedId',
  });
}

export function viewSheet({ db }: Platform, company: Company): Entry {
  const { day, itemId, source, views } = dailyViews;
  const rows = inBatches(ROWS_AT_ONCE, { day, itemId, source }, (unread) =>
    db
      .select({ day, itemId, source, views, title: items.title })
      .from(dailyViews)
      .leftJoin(items, eq(items.id, itemId))
      .where(and(eq(dailyViews.companyId, company.id), unread)),
  );
  return sheet('results/views.csv', rows, {
    Day: 'day',
    Item: 'title',
    Views: 'views',
    'Item id': 'itemId',
    Source: 'source',
  });
}

export function pressSheet({ db }: Platform, company: Company): Entry {
  const { day, itemId, source, kind, presses } = dailyPresses;
  const rows = inBatches(ROWS_AT_ONCE, { day, itemId, source, kind }, (unread) =>
    db
      .select({ day, itemId, source, kind, presses, title: items.title })
      .from(dailyPresses)
      .leftJoin(items, eq(items.id, itemId))
      .where(and(eq(dailyPresses.companyId, company.id), unread)),
  );
  const columns = {
    Day: 'day',
    Item: 'title',
    On: 'kind',
    Presses: 'presses',
    'Item id': 'itemId',
    Source: 'source',
  } as const;
  return sheet('results/presses.csv', rows, columns);
}

export function commentarySheet({ db }: Platform, company: Company): Entry {
  const { month, text } = commentaries;
  const rows = inBatches(ROWS_AT_ONCE, { month }, (unread) =>
    db
      .select({ month, text })
      .from(commentaries)
      .where(and(eq(commentaries.companyId, company.id), unread)),
  );
  return sheet('results/commentary.csv', rows, { Month: 'month', Commentary: 'text' });
}
