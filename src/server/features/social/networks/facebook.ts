import { z } from 'zod';
import { msg } from '../../../../api/messages.ts';
import { MAX_CAPTION_LENGTH } from '../../../../api/networks.ts';
import { DAY } from '../../../platform/clock.ts';
import type { Adapter, NetworkAuth, Picture } from './adapter.ts';
import { diagnoseFacebook } from './facebook-errors.ts';
import { metaFor } from './meta.ts';

const postList = z.object({
  data: z.array(
    z.object({
      id: z.string(),
      message: z.string().default(''),
      created_time: z.string(),
      permalink_url: z.string().optional(),
    }),
  ),
});

const { get, create, read, connection } = metaFor({
  network: 'facebook',
  diagnose: diagnoseFacebook,
  needed: ['pages_show_list', 'pages_manage_posts', 'pages_read_engagement'],
  accountOf: ({ id, name }) => ({ id, name, detail: `Page ${id}` }),
});

const addressOf = ({ platform }: NetworkAuth, id: string): string => `${platform.config.settings.FACEBOOK_URL}/${id}`;

/** Uploads them unpublished, and resolves to the fields that attach them to a post. */
async function attach(auth: NetworkAuth, pictures: Picture[]): Promise<Record<string, string>> {
  const fields: Record<string, string> = {};
  for (const [index, { bytes, alt }] of pictures.entries()) {
    const source = new File([bytes], 'picture.jpg', { type: 'image/jpeg' });
    const multipart = { source, published: 'false', ...(alt && { alt_text_custom: alt }) };
    const media_fbid = await create(auth, `${auth.accountId}/photos`, { multipart });
    fields[`attached_media[${index}]`] = JSON.stringify({ media_fbid });
  }
  return fields;
}

export const facebook: Adapter = {
  ...connection,
  noAccounts: msg(
    'Facebook listed no Pages. Use an account that manages the Page, and tick all of its Pages when Facebook asks.',
  ),
  checkEvery: DAY,
  // Facebook would take 63,206, but no longer caption is stored.
  limit: MAX_CAPTION_LENGTH,
  lengthOf: (text) => text.length,

  async prepare(auth, { text, link, pictures }) {
    // A link's card takes its picture from the linked page.
    const form = { message: text, ...(link ? { link: link.url } : await attach(auth, pictures)) };
    return {
      async publish() {
        const id = await create(auth, `${auth.accountId}/feed`, { form });
        return { id, url: addressOf(auth, id) };
      },
    };
  },

  async recent(auth) {
    const query = { fields: 'id,message,created_time,permalink_url', limit: '100' };
    const { data } = read(postList, await get(auth, `${auth.accountId}/published_posts`, query));
    return data.map(({ id, message, created_time, permalink_url }) => ({
      id,
      url: permalink_url ?? addressOf(auth, id),
      text: message,
      createdAt: Date.parse(created_time),
    }));
  },

  idIn(url, accountId) {
    const number = /(?:\/posts\/|story_fbid=|\/\d+_)(\d+)\b/.exec(url)?.[1];
    return number && `${accountId}_${number}`;
  },
};
