import { expect } from 'vitest';
import { releaseDuePosts } from '../../../src/server/features/social/composed/release.ts';
import { processPosts } from '../../../src/server/features/social/posts/poster.ts';
import { clock } from '../clock.ts';

/** The calls for a tenant's composed posts. */
export function composing({ admin, company, company_name, platform }) {
  const of = ({ id }) => ({ params: { social_post_id: id } });
  const read = (post) => admin.call('GET social_posts/{social_post_id}', of(post));

  /** Resolves to the post once none of its rows is about to go. */
  async function sent(post) {
    await processPosts(platform, { companyId: company.id });
    const isLeaving = ({ status, problem }) => status === 'sending' || (status === 'waiting' && !problem);
    await expect.poll(async () => (await read(post)).posts.some(isLeaving), { timeout: 20_000 }).toBe(false);
    return read(post);
  }

  return {
    of,
    read,
    sent,
    /** To every connected account, unless the fields say otherwise. */
    async draft(fields = {}) {
      const { items } = await admin.call('GET social_posts/accounts', { params: { company_name } });
      const accounts = items.map(({ network, account_id }) => ({ network, account_id }));
      return admin.call('POST social_posts/', {
        body: { company_name, text: 'Closed on Monday', accounts, ...fields },
      });
    },
    /** These two resolve to the post, or to the refusal. */
    act: async (deed: string, post, body = {}, who = admin) =>
      (
        await who.send(`POST social_posts/{social_post_id}/${deed}`, {
          ...of(post),
          body: { version: post.version, ...body },
        })
      ).body,
    edit: async (post, body, who = admin) =>
      (await who.send('PATCH social_posts/{social_post_id}', { ...of(post), body: { version: post.version, ...body } }))
        .body,

    /** Runs the minute's job on two nodes at once, at that time. */
    async at(time: string, post) {
      clock.set(time);
      await Promise.all([1, 2].map(() => releaseDuePosts(platform, { companyId: company.id })));
      return sent(post);
    },
  };
}
