import type { z } from 'zod';
import { msg } from '../../../../api/messages.ts';
import { NETWORKS, type Network } from '../../../../api/networks.ts';
import { fromNow, SECOND } from '../../../platform/clock.ts';
import { toStore } from '../../../platform/languages/stored.ts';
import { type HttpReply, NoReply, type Outgoing, request } from '../../../platform/outbound/request.ts';
import type { Platform } from '../../../platform/platform.ts';
import { type Diagnosis, NetworkFailure, quoting } from './failure.ts';

/** Ends a paged list whose network never stops offering more. */
export const MAX_PAGES = 50;

/** What a network's own error codes say. Whatever is left out follows from the HTTP status. */
export type Diagnose = (answer: HttpReply, platform: Platform) => Partial<Diagnosis>;

export interface Caller {
  call(platform: Platform, outgoing: Outgoing): Promise<HttpReply>;
  /** A success that cannot be read may still have taken effect. */
  read<Shape extends z.ZodType>(shape: Shape, value: unknown): z.output<Shape>;
}

export function callerFor(network: Network, diagnose: Diagnose): Caller {
  const { label } = NETWORKS[network];
  const silence = (message: string): NetworkFailure =>
    new NetworkFailure({ remedy: 'retry', doubt: 'unanswered', message });

  function failureIn(answer: HttpReply, platform: Platform): NetworkFailure {
    const known = diagnose(answer, platform);
    const diagnosis = { ...byStatus(answer, platform), ...known };
    const summary = {
      retry: toStore(msg('{network} is busy or having trouble.'), { network: label }),
      reconnect: toStore(msg('{network} no longer accepts this connection.'), { network: label }),
      operator: toStore(msg('{network} refuses this install’s app.'), { network: label }),
      permanent: toStore(msg('{network} refused the request.'), { network: label }),
    }[diagnosis.remedy];
    return new NetworkFailure({ ...diagnosis, message: known.message ?? quoting(summary, known.said) });
  }

  return {
    async call(platform, outgoing) {
      const timeout = platform.config.settings.SOCIAL_TIMEOUT_SECONDS * SECOND;
      const answer = await request(outgoing, timeout).catch((error: unknown) => {
        if (!(error instanceof NoReply)) throw error;
        if (error.mayHaveArrived) throw silence(toStore(msg('{network} did not answer.'), { network: label }));
        throw new NetworkFailure({
          remedy: 'retry',
          message: toStore(msg('{network} could not be reached.'), { network: label }),
        });
      });
      if (answer.status >= 300) throw failureIn(answer, platform);
      return answer;
    },

    read(shape, value) {
      const result = shape.safeParse(value);
      if (!result.success)
        throw silence(toStore(msg('{network} gave an answer that could not be read.'), { network: label }));
      return result.data;
    },
  };
}

function byStatus({ status, headers }: HttpReply, { clock }: Platform): Omit<Diagnosis, 'message'> {
  // After a 502 or 504, the network may still have carried out the request.
  if (status >= 500) return { remedy: 'retry', doubt: status === 502 || status === 504 ? 'unanswered' : 'fault' };
  if (status === 401 || status === 403) return { remedy: 'reconnect' };
  if (status !== 408 && status !== 429) return { remedy: 'permanent', isGone: status === 404 };
  const seconds = Number(headers.get('retry-after'));
  return { remedy: 'retry', retryAt: seconds > 0 ? fromNow(clock, seconds * SECOND) : undefined };
}
