import { newId } from '../../../src/server/platform/ids.ts';

export const records = {
  async newsletter_id({ admin, addItem, company_name }) {
    const { id } = await addItem({ action: 'publish_to_stream' });
    return (await admin.call('POST newsletter/', { body: { company_name, subject: 'News', item_ids: [id] } })).id;
  },
  async subscriber_id({ admin, company_name }) {
    const body = { company_name, email: `${newId()}@example.com` };
    return (await admin.call('POST newsletter/subscribers', { body })).id;
  },
};

export const exceptions = {
  'POST newsletter/subscribers/import': { file: () => new File(['reader@example.com'], 'list.csv') },
};
