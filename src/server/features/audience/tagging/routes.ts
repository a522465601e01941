import { and, countDistinct, eq, sql } from 'drizzle-orm';
import { type Endpoint, on } from '../../../http/endpoint.ts';
import { wholeList } from '../../../http/paging.ts';
import { companyFor } from '../../companies/index.ts';
import { deleteTag, renameTag, tags } from '../../tags/index.ts';
import { contacts, contactTags } from '../tables.ts';
import { changeTags, isSettled } from './contact-tags.ts';

export const tagEndpoints: Endpoint[] = [
  on('GET tags/', async ({ platform, caller, query }) => {
    const company = await companyFor(platform, caller, query.company_name);
    const isMailed = and(eq(contacts.subscription, 'subscribed'), isSettled);
    const subscribers = sql`count(*) filter (where ${isMailed})`.mapWith(Number);
    return wholeList(
      await platform.db
        .select({ id: tags.id, name: tags.name, people: countDistinct(contacts.id), subscribers })
        .from(tags)
        .leftJoin(contactTags, eq(contactTags.tagId, tags.id))
        .leftJoin(contacts, eq(contacts.id, contactTags.contactId))
        .where(eq(tags.companyId, company.id))
        .groupBy(tags.id)
        .orderBy(tags.key),
    );
  }),

  on('POST tags/apply', async ({ platform, caller, body: { company_name, contact_ids, add, remove } }) => {
    const company = await companyFor(platform, caller, company_name);
    await changeTags(platform, company.id, { contactIds: contact_ids, add, remove });
  }),

  on('PATCH tags/{tag_id}', async ({ platform, caller, params, body: { name } }) => {
    await renameTag(platform, caller, params.tag_id, name);
    return { id: params.tag_id, name };
  }),

  on('DELETE tags/{tag_id}', ({ platform, caller, params }) => deleteTag(platform, caller, params.tag_id)),
];
