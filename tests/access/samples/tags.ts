import { ensureTags } from '../../../src/server/features/tags/index.ts';
import { newId } from '../../../src/server/platform/ids.ts';
import { records as newsletter } from './newsletter.ts';

export const records = {
  tag_id: async ({ platform, company }) => (await ensureTags(platform, company.id, [newId()]))[0].id,
  contact_ids: async (tenant) => [await newsletter.subscriber_id(tenant)],
};

export const exceptions = { 'PATCH tags/{tag_id}': { name: () => newId() } };
