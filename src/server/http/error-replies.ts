import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { msg } from '../../api/messages.ts';
import { DATABASE_UNAVAILABLE } from '../platform/database/outage.ts';
import { errorCode } from '../platform/install/startup-error.ts';
import { t } from '../platform/languages/current.ts';
import { retold } from '../platform/languages/stored.ts';
import { errorPage, isOpenedByPerson } from './error-pages.ts';
import { HttpError, InvalidInput } from './errors.ts';
import { MAX_BODY_MB, MAX_PUBLIC_BODY_KB, MAX_UPLOAD_MB } from './limits.ts';
import { Unconfirmed } from './warnings.ts';

const unavailable = new HttpError(503, 'unavailable', msg('The server cannot reach its storage. Try again shortly.'));
const diskFull = new HttpError(503, 'unavailable', msg('The server’s disk is full. Try again once there is room.'));

/** Faults of libraries and of the system that have a better answer than 500. */
const KNOWN: Record<string, Error> = {
  FST_ERR_BAD_URL: new HttpError(400, 'bad_request', msg('This address is not valid. Part of it may be missing.')),
  FST_ERR_CTP_INVALID_JSON_BODY: new InvalidInput([{ loc: ['body'], msg: 'This is not valid JSON.', type: 'json' }]),
  FST_ERR_CTP_INVALID_MEDIA_TYPE: new HttpError(415, 'unsupported_media_type', 'Send the body as application/json.'),
  ENOSPC: diskFull,
  EDQUOT: diskFull,
  EFBIG: diskFull,
  EROFS: unavailable,
  EIO: unavailable,
  FILE_STORE_UNAVAILABLE: unavailable,
  [DATABASE_UNAVAILABLE]: unavailable,
  // A foreign key: the write raced with the deletion of its company or item.
  '23503': new HttpError(409, 'gone', msg('It was deleted meanwhile.')),
};

function tooLarge(code: string): HttpError | undefined {
  const refusal = (message: string): HttpError => new HttpError(413, 'too_large', message);
  if (code === 'FST_REQ_FILE_TOO_LARGE') return refusal(t('The file is larger than {max} MB.', { max: MAX_UPLOAD_MB }));
  if (code !== 'FST_ERR_CTP_BODY_TOO_LARGE') return undefined;
  const limits = { max: MAX_BODY_MB, publicMax: MAX_PUBLIC_BODY_KB };
  return refusal(t('The request is larger than {max} MB, or {publicMax} KB on a call that anyone can make.', limits));
}

export function replyWithError(thrown: FastifyError, request: FastifyRequest, reply: FastifyReply): void {
  const code = errorCode(thrown) ?? '';
  const known = KNOWN[code] ?? tooLarge(code) ?? thrown;
  const error = known instanceof HttpError || known instanceof InvalidInput ? known : unexpected(thrown);
  const status = error instanceof InvalidInput ? 422 : error.status;
  if (status >= 500) request.log.error({ err: thrown, req: request }, 'A request failed');
  if (error === unavailable || error === diskFull) reply.header('retry-after', '5');
  reply.status(status).header('cache-control', 'no-store').type('application/json');

  if (isOpenedByPerson(request)) reply.type('text/html; charset=utf-8').send(errorPage(error));
  else if (error instanceof InvalidInput)
    reply.send({
      detail: error.problems.map((problem) => ({ ...problem, msg: retold(problem.msg) })),
      code: 'validation_error',
    });
  else if (error instanceof Unconfirmed)
    reply.send({ detail: retold(error.message), code: error.code, warnings: error.warnings });
  else reply.send({ detail: retold(error.message), code: error.code });
}

function unexpected({ statusCode = 500, message }: FastifyError): HttpError {
  return statusCode < 500
    ? new HttpError(statusCode, 'bad_request', message)
    : new HttpError(500, 'server_error', msg('An unexpected server error occurred.'));
}
