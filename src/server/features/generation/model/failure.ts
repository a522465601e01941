import type { APICallError } from 'ai';
import { z } from 'zod';
import { SECOND } from '../../../platform/clock.ts';

interface Handling {
  text: string;
  /** How often a step is tried before this cause is reported. */
  attempts: number;
  /** Every other step of the run would meet it too. */
  endsRun?: true;
}

const CAUSES = {
  timeout: { text: 'The model took too long to answer.', attempts: 2 },
  unavailable: { text: 'The model’s service is not answering.', attempts: 4, endsRun: true },
  rate_limited: { text: 'The model’s service is limiting requests.', attempts: 6, endsRun: true },
  quota: { text: 'The quota at the model’s service is spent.', attempts: 1, endsRun: true },
  credentials: { text: 'The model’s service did not accept the API key.', attempts: 1, endsRun: true },
  unknown_model: { text: 'The service knows no such model or address.', attempts: 1, endsRun: true },
  rejected: { text: 'The model’s service rejected the request.', attempts: 1 },
  refused: { text: 'The model declined this request. Try other words or another topic.', attempts: 1 },
  truncated: { text: 'The model’s answer was cut off at its length limit.', attempts: 2 },
  bad_reply: { text: 'The model’s answer was not in the form asked for.', attempts: 3 },
  no_model: { text: 'No text model is set, and an outline never replaces written text.', attempts: 1 },
  not_in_pool: { text: 'No text model is set, and only an item in the pool can take an outline.', attempts: 1 },
  no_topics: {
    text: 'No more new topics were found. Add pillars or services to the profile, or name a topic.',
    attempts: 1,
  },
  page_deleted: { text: 'The page was deleted meanwhile.', attempts: 1 },
  interrupted: { text: 'The work was interrupted again and again.', attempts: 1 },
  internal: { text: 'Something went wrong on the server; its log has the cause.', attempts: 2 },
} satisfies Record<string, Handling>;

export type Cause = keyof typeof CAUSES;

export interface Problem {
  code: Cause;
  detail: string;
}

export class GenerationFailure extends Error {
  readonly problem: Problem;
  readonly handling: Handling;
  /** In milliseconds, when the service named a time. */
  readonly retryAfter?: number;

  constructor(code: Cause, { said, retryAfter }: { said?: string; retryAfter?: number } = {}) {
    super(said ? `${CAUSES[code].text} It said: ${said}` : CAUSES[code].text);
    this.problem = { code, detail: this.message };
    this.handling = CAUSES[code];
    this.retryAfter = retryAfter;
  }
}

const optionalText = z.string().optional().catch(undefined);
const errorBody = z.object({
  error: z.object({
    type: optionalText,
    code: optionalText,
    details: z.object({ error_code: optionalText }).optional().catch(undefined),
  }),
});

const BY_NAME = new Map<string | undefined, Cause>([
  ['insufficient_quota', 'quota'],
  ['enforced_spend_limit_reached', 'quota'],
  ['billing_error', 'quota'],
  ['moderation_blocked', 'refused'],
]);

const BY_STATUS: Record<number, Cause> = {
  200: 'bad_reply',
  401: 'credentials',
  402: 'quota',
  403: 'credentials',
  404: 'unknown_model',
  408: 'unavailable',
  409: 'unavailable',
  429: 'rate_limited',
};

/** Sorts a service's error by its codes, never by its wording. No status means that no answer came. */
export function failureOfCall(error: APICallError, now: Date, apiKey?: string): GenerationFailure {
  const { statusCode = 503, responseHeaders = {} } = error;
  const named = namesIn(error.responseBody).flatMap((name) => BY_NAME.get(name) ?? []);
  const cause = named[0] ?? BY_STATUS[statusCode] ?? (statusCode >= 500 ? 'unavailable' : 'rejected');
  const said = apiKey ? error.message.replaceAll(apiKey, '…') : error.message;
  return new GenerationFailure(cause, {
    // A 403 has many causes, such as an unverified organisation, and only the service knows which.
    said: cause === 'rejected' || statusCode === 403 ? said.slice(0, 300) : undefined,
    retryAfter: retryAfter(responseHeaders, now),
  });
}

function namesIn(body = ''): (string | undefined)[] {
  try {
    const { type, code, details } = errorBody.parse(JSON.parse(body)).error;
    return [type, code, details?.error_code];
  } catch {
    return [];
  }
}

function retryAfter(headers: Record<string, string>, now: Date): number | undefined {
  const stated = headers['retry-after'];
  const readings = [
    Number(headers['retry-after-ms']),
    Number(stated) * SECOND,
    Date.parse(stated ?? '') - now.getTime(),
  ];
  return readings.find((milliseconds) => milliseconds >= 0);
}
