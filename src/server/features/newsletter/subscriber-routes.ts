import { recordExport } from '../../http/downloads.ts';
import { type Endpoint, on } from '../../http/endpoint.ts';
import { pageWindow } from '../../http/paging.ts';
import { readUpload } from '../../http/uploads.ts';
import { setSubscription } from '../audience/index.ts';
import { companyFor } from '../companies/index.ts';
import { readInWorker } from '../spreadsheets/index.ts';
import { importPeople } from './import/merge.ts';
import type { List } from './import/read-list.ts';
import {
  addSubscriber,
  listSubscribers,
  presentSubscriber,
  removeSubscriber,
  restoreSubscriber,
  subscriberExport,
  subscriberFor,
  translatedExports,
} from './subscribers.ts';

export const subscriberEndpoints: Endpoint[] = [
  on('GET newsletter/subscribers', async ({ platform, caller, query }) =>
    listSubscribers(platform, await companyFor(platform, caller, query.company_name), query, pageWindow(query)),
  ),

  on('POST newsletter/subscribers', async ({ platform, caller, body }) =>
    presentSubscriber(
      platform,
      await addSubscriber(platform, await companyFor(platform, caller, body.company_name), body),
    ),
  ),

  on('POST newsletter/subscribers/import', async ({ platform, caller, query, request }) => {
    const company = await companyFor(platform, caller, query.company_name);
    const list = await readInWorker<List>('import-worker', (await readUpload(request)).bytes, {
      ...query,
      exports: translatedExports(),
    });
    return importPeople(platform, company, list, { commit: !query.preview, tags: query.tag });
  }),

  on('GET newsletter/subscribers/export', async ({ platform, caller, query: { company_name, ...filter } }) => {
    const company = await companyFor(platform, caller, company_name);
    await recordExport(platform, company.id, 'subscribers');
    return { download_link: await subscriberExport.linkFor(platform, caller, { ...filter, companyId: company.id }) };
  }),

  on('POST newsletter/subscribers/{subscriber_id}/unsubscribe', ({ platform, caller, params }) =>
    platform.transaction(async () => {
      const contact = await subscriberFor(platform, caller, params.subscriber_id);
      return presentSubscriber(platform, await setSubscription(platform, contact, 'unsubscribed'));
    }),
  ),

  on('POST newsletter/subscribers/{subscriber_id}/restore', ({ platform, caller, params }) =>
    platform.transaction(async () => {
      const contact = await subscriberFor(platform, caller, params.subscriber_id);
      return presentSubscriber(platform, await restoreSubscriber(platform, contact));
    }),
  ),

  on('DELETE newsletter/subscribers/{subscriber_id}', ({ platform, caller, params }) =>
    platform.transaction(async () =>
      removeSubscriber(platform, await subscriberFor(platform, caller, params.subscriber_id)),
    ),
  ),
];
