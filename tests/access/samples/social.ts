import { networks } from '../../../src/api/networks.ts';
import { posts } from '../../../src/server/features/social/tables.ts';

const streamed = async (tenant) => (await tenant.addItem({ action: 'publish_to_stream' })).id;
const anything = () => 'anything';
const callback = { code: anything, state: anything, oauth_token: anything, oauth_verifier: anything };

export const records = {
  doc_id: streamed,
  async post_id(tenant) {
    const row = { companyId: tenant.company.id, itemId: await streamed(tenant), network: 'facebook', status: 'failed' };
    return (await tenant.platform.db.insert(posts).values(row).returning())[0].id;
  },
  async social_post_id({ admin, platform, company_name }, key) {
    const { id } = await admin.call('POST social_posts/', { body: { company_name, text: 'Closed on Monday' } });
    // Clients find no drafts, and writers change nothing else.
    if (/^(PATCH|DELETE)/.test(key)) return id;
    await platform.query(`update composed_posts set status = 'held' where id = $1`, [id]);
    return id;
  },
};

export const values = { network: () => 'facebook', account_id: anything, item_ids: anything, outcome: () => 'look_up' };

export const exceptions = Object.fromEntries(
  networks.flatMap((network) => [
    [`GET settings/auth/${network}`, { redirect_url: () => '/' }],
    [`GET client_socials/auth/${network}_callback`, callback],
    [`POST articles/{content_type}/{doc_id}/post-to-${network}`, { content_type: () => 'articles' }],
    [`DELETE articles/{content_type}/{doc_id}/unpost-from-${network}`, { content_type: () => 'articles' }],
  ]),
);

exceptions['POST social_posts/{social_post_id}/schedule'] = { scheduled_at: () => null };
