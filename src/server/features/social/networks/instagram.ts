import { setTimeout as pause } from 'node:timers/promises';
import { z } from 'zod';
import { msg } from '../../../../api/messages.ts';
import { DAY, fromNow, SECOND } from '../../../platform/clock.ts';
import { toStore } from '../../../platform/languages/stored.ts';
import type { Adapter, Message, NetworkAuth, Picture, Receipt } from './adapter.ts';
import { asFailure, NetworkFailure } from './failure.ts';
import { CAP_REACHED, diagnoseInstagram, WAIT_FOR_CAP } from './instagram-errors.ts';
import { metaFor } from './meta.ts';
import { cut } from './texts.ts';

const PAUSES = [0, 0.25, 1, 2, 4, 8].map((seconds) => seconds * SECOND);
const MAX_ALT_LENGTH = 1000;
const MARKS = [
  {
    pattern: /(?<![\p{L}\p{N}&/])#[\p{L}\p{N}_]/gu,
    max: 30,
    tooMany: msg('The caption has {count} hashtags, and Instagram takes {max}. Remove some.'),
  },
  {
    pattern: /(?<![\p{L}\p{N}/])@\w/gu,
    max: 20,
    tooMany: msg('The caption has {count} mentions, and Instagram takes {max}. Remove some.'),
  },
];

const quota = z.object({
  data: z.array(z.object({ quota_usage: z.number(), config: z.object({ quota_total: z.number() }) })),
});
const media = z.object({
  id: z.string(),
  caption: z.string().default(''),
  timestamp: z.string(),
  permalink: z.string().optional(),
});

const { get, create, read, connection } = metaFor({
  network: 'instagram',
  diagnose: diagnoseInstagram,
  needed: ['pages_show_list', 'pages_read_engagement', 'instagram_basic', 'instagram_content_publish'],
  // To take posts down, and for those who hold their role through a business portfolio.
  wanted: ['instagram_manage_contents', 'ads_read'],
  pageFields: ['instagram_business_account{id,username}'],
  accountOf: ({ name, instagram_business_account: linked }) =>
    linked && { id: linked.id, name: linked.username ? `@${linked.username}` : name, detail: name },
});

/** Asked first, since containers have a daily limit of their own. A failed check stops nothing. */
async function checkQuota(auth: NetworkAuth): Promise<void> {
  const query = { fields: 'quota_usage,config' };
  const reply = await get(auth, `${auth.accountId}/content_publishing_limit`, query).catch(asFailure);
  if (!quota.safeParse(reply).data?.data.some(({ quota_usage, config }) => quota_usage >= config.quota_total)) return;
  const retryAt = fromNow(auth.platform.clock, WAIT_FOR_CAP);
  throw new NetworkFailure({ remedy: 'retry', message: CAP_REACHED, retryAt });
}

/** Undefined while Instagram denies that the container exists, as it does at times for one that it has just made. */
async function stateOf(auth: NetworkAuth, container: string): Promise<string | undefined> {
  try {
    const reply = await get(auth, container, { fields: 'status_code' });
    return read(z.object({ status_code: z.string() }), reply).status_code;
  } catch (error) {
    const { isGone, remedy } = asFailure(error);
    if (isGone && remedy === 'permanent') return undefined;
    throw error;
  }
}

/** Resolves once Instagram has fetched and processed the container's pictures. */
async function makeContainer(auth: NetworkAuth, form: Record<string, string>): Promise<string> {
  const container = await create(auth, `${auth.accountId}/media`, { form });
  for (const milliseconds of PAUSES) {
    await pause(milliseconds);
    const state = await stateOf(auth, container);
    if (state === 'FINISHED') return container;
    if (state === 'ERROR')
      throw new NetworkFailure({ remedy: 'retry', message: msg('Instagram could not use the picture.') });
  }
  throw new NetworkFailure({ remedy: 'retry', message: msg('Instagram is slow to process the picture.') });
}

function fieldsOf({ url, alt }: Picture): Record<string, string> {
  return { image_url: url, ...(alt && { alt_text: cut(alt, MAX_ALT_LENGTH) }) };
}

async function containerFor(auth: NetworkAuth, { text: caption, pictures }: Message): Promise<string> {
  const [first, second] = pictures;
  if (!first) throw new NetworkFailure({ remedy: 'permanent', message: msg('Instagram needs a picture. Add one.') });
  await checkQuota(auth);
  if (!second) return makeContainer(auth, { ...fieldsOf(first), caption });
  const children = await Promise.all(
    pictures.map((picture) => makeContainer(auth, { ...fieldsOf(picture), is_carousel_item: 'true' })),
  );
  return makeContainer(auth, { media_type: 'CAROUSEL', children: children.join(), caption });
}

async function settle(auth: NetworkAuth, container: string): Promise<boolean> {
  const state = await stateOf(auth, container);
  if (state && state !== 'IN_PROGRESS') return state === 'PUBLISHED';
  throw new NetworkFailure({ remedy: 'retry', message: msg('Instagram does not say what became of the post.') });
}

async function publish(auth: NetworkAuth, container: string): Promise<Receipt> {
  const form = { creation_id: container };
  const id = await create(auth, `${auth.accountId}/media_publish`, { form }).catch(async (error: unknown) => {
    const failure = asFailure(error);
    // Instagram at times reports a failure and publishes all the same.
    const needsNoCheck = failure.doubt || failure.remedy === 'reconnect';
    if (needsNoCheck || (await settle(auth, container).catch(asFailure)) === false) throw failure;
    throw new NetworkFailure({ remedy: 'retry', doubt: 'fault', message: failure.message });
  });
  // The post is up, whether or not its address can be read.
  const reply = await get(auth, id, { fields: 'permalink' }).catch(asFailure);
  return { id, url: media.pick({ permalink: true }).safeParse(reply).data?.permalink ?? null };
}

export const instagram: Adapter = {
  ...connection,
  noAccounts: msg(
    'Facebook listed no Page with an Instagram account. Make the account a professional one, link it to a Page, and tick both when Facebook asks.',
  ),
  checkEvery: DAY,
  limit: 2200,
  lengthOf: (text) => text.length,

  textProblem(text) {
    for (const { pattern, max, tooMany } of MARKS) {
      const count = text.match(pattern)?.length ?? 0;
      if (count > max) return toStore(tooMany, { count, max });
    }
    return undefined;
  },

  async prepare(auth, message) {
    const ticket = await containerFor(auth, message);
    return { ticket, publish: () => publish(auth, ticket) };
  },

  settle,

  async recent(auth) {
    const reply = await get(auth, `${auth.accountId}/media`, {
      fields: 'id,caption,timestamp,permalink',
      limit: '100',
    });
    return read(z.object({ data: z.array(media) }), reply).data.map(({ id, caption, timestamp, permalink }) => ({
      id,
      url: permalink ?? null,
      text: caption,
      createdAt: Date.parse(timestamp),
    }));
  },
};
