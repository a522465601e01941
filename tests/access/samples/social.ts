import { networks } from '../../../src/api/networks.ts';

const streamed = async (tenant) => (await tenant.addItem({ action: 'publish_to_stream' })).id;
const anything = () => 'anything';
const callback = { code: anything, state: anything, oauth_token: anything, oauth_verifier: anything };

export const records = { doc_id: streamed };

export const values = { network: () => 'facebook', account_id: anything, item_ids: anything, outcome: () => 'look_up' };

export const exceptions = Object.fromEntries(
  networks.flatMap((network) => [
    [`GET settings/auth/${network}`, { redirect_url: () => '/' }],
    [`GET client_socials/auth/${network}_callback`, callback],
    [`POST articles/{content_type}/{doc_id}/post-to-${network}`, { content_type: () => 'articles' }],
    [`DELETE articles/{content_type}/{doc_id}/unpost-from-${network}`, { content_type: () => 'articles' }],
  ]),
);
