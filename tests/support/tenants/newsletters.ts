import { expect } from 'vitest';
import { findAll, parseHtml } from '../../../src/api/html.ts';
import { newId } from '../../../src/server/platform/ids.ts';
import { newTenant } from './callers.ts';

/** A tenant with a postal address, one live article, and `count` subscribers whose addresses are `readers`. */
export async function tenantWithReaders(count: number, company = {}) {
  const profile = { client_address: '1 Quay Street, Portside', client_email: 'desk@example.com' };
  const tenant = await newTenant({ profile, ...company });
  const { client, company_name, addItem } = tenant;
  const article = await addItem({ title: 'Spring <news>', description: 'What is new.', action: 'publish_to_stream' });
  const readers = Array.from({ length: count }, () => `${newId()}@example.com`);
  for (const email of readers) await client.call('POST newsletter/subscribers', { body: { company_name, email } });

  const read = ({ id }) => client.call('GET newsletter/{newsletter_id}', { params: { newsletter_id: id } });
  return {
    ...tenant,
    article,
    readers,
    read,
    draft: (fields?) =>
      client.call('POST newsletter/', { body: { company_name, subject: 'Hello', item_ids: [article.id], ...fields } }),
    send: ({ id }, body?) =>
      client.send('POST newsletter/{newsletter_id}/send', { params: { newsletter_id: id }, body }),
    reaches: (newsletter, state) => expect.poll(() => read(newsletter)).toMatchObject(state),
    async statuses() {
      const { items } = await client.call('GET newsletter/subscribers', { params: { company_name, page_size: 100 } });
      return Object.fromEntries(items.map(({ email, status }) => [email, status]));
    },
    subscribers: async (params?) =>
      (await client.call('GET newsletter/subscribers', { params: { company_name, page_size: 100, ...params } })).items,
    /** By name. */
    async tags() {
      const { items } = await client.call('GET tags/', { params: { company_name } });
      return Object.fromEntries(items.map((tag) => [tag.name, tag]));
    },
    importing: (text, params?) =>
      client.send('POST newsletter/subscribers/import', {
        params: { company_name, ...params },
        form: { file: new File([text], 'list') },
      }),
  };
}

export const BROWSER = 'Mozilla/5.0 (Windows NT 10.0; Win64; x64) AppleWebKit/537.36 Chrome/140.0.0.0 Safari/537.36';

/** Those of a mail's HTML part, in their order. */
export const linksOf = ({ html }) => findAll(parseHtml(html), 'a').map(({ attributes }) => attributes.href);

/** As a reader's browser would, but without going on to where the link leads. */
export const openLink = (link: string, init: RequestInit = {}) =>
  fetch(link, { headers: { 'user-agent': BROWSER }, ...init, redirect: 'manual' });
