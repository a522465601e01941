import { z } from 'zod';
import { networks } from '../networks.ts';

const network = z.enum(networks);

const remedy = z
  .enum(['retry', 'reconnect', 'operator', 'permanent'])
  .describe('`operator`: a server setting or the network’s app must change. `permanent`: the post itself must');

const post = z
  .object({
    item_id: z.string(),
    network,
    status: z.enum(['waiting', 'sending', 'posted', 'failed', 'unknown', 'removed', 'cancelled']),
    url: z.string().nullable(),
    problem: z.string().nullable(),
    remedy: remedy.nullable(),
    posted_at: z.string().nullable(),
    next_try_at: z.string().nullable().describe('The next send of a waiting post, or look-up of an unknown one'),
  })
  .meta({ id: 'Post' });

export type Post = z.output<typeof post>;
export type Remedy = z.output<typeof remedy>;

export const socialRoutes = {};
