import type { SocialPost } from '../../../../api/contract/social-posts.ts';
import { networks } from '../../../../api/networks.ts';
import { createOnce } from '../../../http/create-once.ts';
import { type Call, type Endpoint, on } from '../../../http/endpoint.ts';
import { wholeList } from '../../../http/paging.ts';
import { readImageUpload } from '../../../http/uploads.ts';
import { presentImage } from '../../../platform/files/stored-image.ts';
import { companyFor, streamingOf } from '../../companies/index.ts';
import { connectionsOf } from '../connections/auth.ts';
import { presentAccount } from '../presenters.ts';
import type { ComposedRow } from '../tables.ts';
import { contentOf, deletePost, draftPost, editPost, settingOf } from './drafting.ts';
import { listComposed } from './lists.ts';
import { addPicture } from './pictures.ts';
import { presentAll, presentComposed } from './presenters.ts';
import { previewsOf } from './previews.ts';
import { schedulePost, unschedulePost } from './scheduling.ts';
import { composedFor, type Found, withComposed } from './store.ts';
import { judgePost } from './verdicts.ts';

type PostCall = Pick<Call<'GET social_posts/{social_post_id}'>, 'platform' | 'caller' | 'params'>;

function change(
  { platform, caller, params }: PostCall,
  command: (found: Found) => Promise<ComposedRow>,
): Promise<SocialPost> {
  return withComposed(platform, caller, params.social_post_id, async (found) =>
    presentComposed(platform, found.company, await command(found)),
  );
}

export const composedEndpoints: Endpoint[] = [
  on('GET social_posts/', async ({ platform, caller, query }) => {
    const company = await companyFor(platform, caller, query.company_name);
    const { rows, total } = await listComposed(platform, caller, company, query);
    return { items: await presentAll(platform, company, rows), total_count: total };
  }),

  on('GET social_posts/accounts', async ({ platform, caller, query }) => {
    const company = await companyFor(platform, caller, query.company_name);
    const accounts = (await connectionsOf(platform, { companyId: company.id }))
      .sort((a, b) => networks.indexOf(a.network) - networks.indexOf(b.network))
      .map((connection) => {
        const { id, name, detail, connected } = presentAccount(platform, connection);
        return { network: connection.network, account_id: id, name, detail, connected };
      });
    return { ...wholeList(accounts), approval_required: streamingOf(company).approval_required };
  }),

  on('POST social_posts/pictures', async ({ platform, caller, query, request }) => {
    const company = await companyFor(platform, caller, query.company_name);
    const { id, image: stored } = await addPicture(platform, company.id, await readImageUpload(request));
    return { id, image: presentImage(platform, stored) };
  }),

  on('POST social_posts/preview', async ({ platform, caller, body }) => {
    const setting = await settingOf(platform, await companyFor(platform, caller, body.company_name), body.item_id);
    return wholeList(previewsOf(platform, await contentOf(platform, setting, body), setting));
  }),

  on('POST social_posts/', async (call) => {
    const { platform, caller, body } = call;
    const company = await companyFor(platform, caller, body.company_name);
    const post = await createOnce(call, {
      find: async (id) => (await composedFor(platform, caller, id)).post,
      create: (id) => draftPost(platform, company, { id, userId: caller.userId }, body),
    });
    return presentComposed(platform, company, post);
  }),

  on('GET social_posts/{social_post_id}', async ({ platform, caller, params }) => {
    const { company, post } = await composedFor(platform, caller, params.social_post_id);
    return presentComposed(platform, company, post);
  }),

  on('PATCH social_posts/{social_post_id}', (call) =>
    change(call, (found) => editPost(call.platform, call.caller, found, call.body)),
  ),

  on('DELETE social_posts/{social_post_id}', ({ platform, caller, params, query }) =>
    withComposed(platform, caller, params.social_post_id, (found) =>
      deletePost(platform, caller, found, query.override),
    ),
  ),

  on('POST social_posts/{social_post_id}/schedule', (call) =>
    change(call, async ({ post, company }) => {
      const { platform, caller, body } = call;
      return schedulePost(platform, caller, post, await settingOf(platform, company, post.itemId), body);
    }),
  ),

  on('POST social_posts/{social_post_id}/unschedule', (call) =>
    change(call, ({ post }) => unschedulePost(call.platform, post)),
  ),

  on('POST social_posts/{social_post_id}/approve', (call) =>
    change(call, (found) => judgePost(call.platform, call.caller, found, { version: call.body.version })),
  ),

  on('POST social_posts/{social_post_id}/request-changes', (call) =>
    change(call, (found) => judgePost(call.platform, call.caller, found, call.body)),
  ),
];
