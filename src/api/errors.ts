import type { FieldProblem, Warning } from './contract/errors.ts';
import { msg } from './messages.ts';

/** A call was made without something it needs. Nothing was sent. */
export class ParameterError extends Error {
  override name = 'ParameterError';
}

/** The server answered, but not with success. */
export class ApiError extends Error {
  override name = 'ApiError';
  readonly status: number;
  readonly headers: Record<string, string>;
  /** Parsed JSON where the server sent JSON, else the text. */
  readonly body: unknown;

  constructor(response: Response, body: unknown, message = msg('An unexpected server error occurred.')) {
    super(message);
    this.status = response.status;
    this.headers = Object.fromEntries(response.headers);
    this.body = body;
  }

  /** The server's stable name for the cause, such as `stale_version`. */
  get code(): string | undefined {
    const code = property(this.body, 'code');
    return typeof code === 'string' ? code : undefined;
  }

  /** What the server wants confirmed before it goes ahead. */
  get warnings(): Warning[] | undefined {
    return property(this.body, 'warnings') as Warning[] | undefined;
  }
}

export class ValidationError extends ApiError {
  override name = 'ValidationError';
  readonly detail: FieldProblem[];

  constructor(response: Response, body: unknown) {
    super(response, body, 'Validation Error');
    const detail = property(body, 'detail');
    this.detail = Array.isArray(detail) ? detail : [];
  }
}

/** True for a 401, the only failure that shows the token to be invalid. */
export function isRefusal(error: unknown): boolean {
  return error instanceof ApiError && error.status === 401;
}

/** True if the call failed in a way that leaves open whether the server carried it out. */
export function isUnanswered(error: unknown): boolean {
  return !(error instanceof ParameterError || (error instanceof ApiError && error.status >= 400 && error.status < 500));
}

/** The most telling sentence about a failed call, for a toast or a notice. Pass it through `t`. */
export function describeError(error: unknown): string {
  if (error instanceof ValidationError) return error.detail[0]?.msg ?? error.message;
  if (error instanceof ApiError) {
    const detail = property(error.body, 'detail');
    return typeof detail === 'string' ? detail : error.message;
  }
  // `fetch` reports every network failure as a TypeError, in words that differ by browser.
  if (error instanceof TypeError || property(error, 'name') === 'TimeoutError')
    return msg('The server cannot be reached.');
  return error instanceof Error ? error.message : String(error);
}

function property(value: unknown, name: string): unknown {
  return typeof value === 'object' && value !== null ? Reflect.get(value, name) : undefined;
}
