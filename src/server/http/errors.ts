import type { FieldProblem } from '../../api/contract/errors.ts';
import { ENGLISH } from '../../api/messages.ts';
import { t } from '../platform/languages/current.ts';

/** A refusal that the caller can understand. `message` is shown to people; `code` is for programs. */
export class HttpError extends Error {
  readonly status: number;
  readonly code: string;

  constructor(status: number, code: string, message: string) {
    super(message);
    this.status = status;
    this.code = code;
  }
}

export class InvalidInput extends Error {
  readonly problems: FieldProblem[];

  constructor(problems: FieldProblem[]) {
    super(problems.map(({ msg }) => msg).join(' '));
    this.problems = problems;
  }
}

/** A 422 for a rule that only a command can check. `field` is a name in the request's body. */
export function invalidField(field: string, msg: string, type = 'invalid_value'): InvalidInput {
  return new InvalidInput([{ loc: ['body', field], msg, type }]);
}

export function notSignedIn(message = t('Sign in to continue.')): HttpError {
  return new HttpError(401, 'not_signed_in', message);
}

export function forbidden(message = t('Your role does not allow this.')): HttpError {
  return new HttpError(403, 'forbidden', message);
}

/** Also the answer for another tenant's record, which must look like one that does not exist. */
export function notFound(what: string): HttpError {
  // Other languages would have to decline the noun.
  const message =
    t.language === ENGLISH.language ? `${what} not found.` : t('This was not found. It may have been deleted.');
  return new HttpError(404, 'not_found', message);
}

export function conflict(code: string, message: string): HttpError {
  return new HttpError(409, code, message);
}

export function deadLink(): HttpError {
  return new HttpError(410, 'link_expired', t('This link has expired or has already been used.'));
}
