import { z } from 'zod';
import { msg } from '../../../../api/messages.ts';
import { fromNow, MINUTE } from '../../../platform/clock.ts';
import { parseJson } from '../../../platform/outbound/request.ts';
import type { Diagnose } from './caller.ts';
import { quoting, reasonFrom } from './failure.ts';

const reply = z.object({
  error: z.object({
    code: z.number(),
    error_subcode: z.number().optional(),
    message: z.string().nullish(),
    error_user_title: z.string().nullish(),
    error_user_msg: z.string().nullish(),
  }),
});

const usage = z.record(z.string(), z.array(z.object({ estimated_time_to_regain_access: z.number().default(0) })));

const FAULTS = [1, 2];
const THROTTLES = [4, 17, 32, 341, 613, 80_001];
const BLOCKED = 368;
const LOST_ACCESS = [102, 190];
/** Facebook says this also of a post that has been deleted. */
const NOT_PERMITTED = 10;
const NO_SUCH_OBJECT = 33;
const EXPLAINED: Record<number, string> = {
  506: msg('Facebook refuses a post that repeats the one before it. Change the caption.'),
  1609005: msg('Facebook could not read the linked page. It must be reachable from the internet.'),
};

/** Nearly every Facebook error is an HTTP 400, so only the code tells them apart. */
export const diagnoseFacebook: Diagnose = ({ json, headers }, { clock }) => {
  const error = reply.safeParse(json).data?.error;
  if (!error) return {};
  const { code } = error;
  const said = reasonFrom(error.error_user_title, error.error_user_msg?.trim() || error.message);

  if (FAULTS.includes(code)) return { said, remedy: 'retry', doubt: 'fault' };
  if (LOST_ACCESS.includes(code) || (code >= 200 && code < 300)) return { said, remedy: 'reconnect' };
  if (code === NOT_PERMITTED) return { said, remedy: 'reconnect', isGone: true };
  if (code === BLOCKED) {
    return { remedy: 'retry', message: quoting(msg('Facebook has blocked this for now, under its policies.'), said) };
  }
  if (THROTTLES.includes(code)) {
    const uses = Object.values(usage.safeParse(parseJson(headers.get('x-business-use-case-usage'))).data ?? {}).flat();
    const minutes = Math.max(0, ...uses.map((use) => use.estimated_time_to_regain_access));
    return { said, remedy: 'retry', retryAt: fromNow(clock, minutes * MINUTE) };
  }
  return { said, remedy: 'permanent', message: EXPLAINED[code], isGone: error.error_subcode === NO_SUCH_OBJECT };
};
