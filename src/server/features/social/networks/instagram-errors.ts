import { z } from 'zod';
import { msg } from '../../../../api/messages.ts';
import { fromNow, HOUR } from '../../../platform/clock.ts';
import type { Diagnose } from './caller.ts';
import { diagnoseFacebook } from './facebook-errors.ts';
import type { Diagnosis } from './failure.ts';

const reply = z.object({ error: z.object({ error_subcode: z.number() }) });

const DAILY_CAP = 2207042;
const RESTART: Diagnosis = { remedy: 'retry', message: msg('Instagram lost the picture before it was posted.') };
const BY_SUBCODE: Record<number, Diagnosis> = {
  2207003: RESTART,
  2207008: RESTART,
  2207020: RESTART,
  2207027: { remedy: 'retry', message: msg('Instagram is slow to process the picture.') },
  // Instagram calls this permanent, but it often passes.
  2207052: {
    remedy: 'retry',
    message: msg('Instagram could not fetch the picture. The stream’s address must be reachable from the internet.'),
  },
  2207004: { remedy: 'permanent', message: msg('Instagram finds the picture too large. Choose another.') },
  2207009: { remedy: 'permanent', message: msg('Instagram refuses the picture’s shape. Choose another.') },
  2207010: { remedy: 'permanent', message: msg('Instagram finds the caption too long. Shorten it.') },
  2207050: {
    remedy: 'permanent',
    message: msg('Instagram has restricted this account. Open its app to see what to do.'),
  },
  2207051: {
    remedy: 'permanent',
    message: msg('Instagram took this post for spam. Open its app to say that it is not.'),
  },
};

export const CAP_REACHED = msg('Instagram’s limit of posts in 24 hours is used up.');
/** The limit is rolling, and Instagram does not say when a place comes free. */
export const WAIT_FOR_CAP = 6 * HOUR;

/** Instagram's own faults differ only in the subcode. The rest are Facebook's. */
export const diagnoseInstagram: Diagnose = (answer, platform) => {
  const subcode = reply.safeParse(answer.json).data?.error.error_subcode ?? 0;
  if (subcode === DAILY_CAP) {
    return { remedy: 'retry', message: CAP_REACHED, retryAt: fromNow(platform.clock, WAIT_FOR_CAP) };
  }
  return BY_SUBCODE[subcode] ?? { ...diagnoseFacebook(answer, platform), message: undefined };
};
