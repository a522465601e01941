import type { FastifyRequest } from 'fastify';
import { msg } from '../../api/messages.ts';
import { ImagesBusyError } from '../platform/images/apart.ts';
import { type ProcessedImage, processImage, UnreadableImageError } from '../platform/images/process-image.ts';
import { errorCode } from '../platform/install/startup-error.ts';
import { t } from '../platform/languages/current.ts';
import { HttpError, invalidField } from './errors.ts';
import { MEGABYTE } from './limits.ts';

const INCOMPLETE = msg('The upload arrived incomplete. Try again.');
const noFileIn = (field: string): Error =>
  invalidField(field, `Send a file in the multipart field ${field}.`, 'missing');

export interface Upload {
  filename: string;
  bytes: Buffer;
}

/** The file of a route that declares an `upload`. Call it after the tenancy check: it reads the whole body. */
export async function readUpload(request: FastifyRequest): Promise<Upload> {
  const field = uploadField(request);
  try {
    const part = request.isMultipart() ? await request.file() : undefined;
    if (part?.fieldname === field) {
      const bytes = await part.toBuffer();
      // `toBuffer` misses the limit when it falls exactly between two chunks, and returns the file cut short.
      if (part.file.truncated) throw new request.server.multipartErrors.RequestFileTooLargeError();
      return { filename: part.filename, bytes };
    }
    part?.file.resume();
  } catch (error) {
    if (errorCode(error) === 'FST_REQ_FILE_TOO_LARGE') throw error;
    throw invalidField(field, INCOMPLETE);
  }
  throw noFileIn(field);
}

/** Like `readUpload`, for a file that is too large to hold in memory. Going through `chunks` throws if it is not whole. */
export async function streamUpload(
  request: FastifyRequest,
  maxMegabytes: number,
): Promise<{ filename: string; chunks: AsyncIterable<Buffer> }> {
  const field = uploadField(request);
  const fileSize = maxMegabytes * MEGABYTE;
  const tooLarge = new HttpError(413, 'too_large', t('The file is larger than {max} MB.', { max: maxMegabytes }));
  // The form around the file takes far less than a megabyte.
  if (Number(request.headers['content-length']) > fileSize + MEGABYTE) throw tooLarge;
  const incomplete = (): never => {
    throw invalidField(field, INCOMPLETE);
  };
  const part = request.isMultipart() ? await request.file({ limits: { fileSize } }).catch(incomplete) : undefined;
  if (part?.fieldname !== field) {
    part?.file.resume();
    throw noFileIn(field);
  }
  const { file, filename } = part;
  async function* chunks(): AsyncGenerator<Buffer> {
    try {
      yield* file;
    } catch {
      if (!file.truncated) incomplete();
    }
    if (file.truncated) throw tooLarge;
  }
  return { filename, chunks: chunks() };
}

export async function readImageUpload(
  request: FastifyRequest,
  options?: Parameters<typeof processImage>[1],
): Promise<ProcessedImage> {
  return imageFrom((await readUpload(request)).bytes, uploadField(request), options);
}

/** What is wrong with the image is reported at `field`. */
export async function imageFrom(
  bytes: Buffer,
  field: string,
  options?: Parameters<typeof processImage>[1],
): Promise<ProcessedImage> {
  try {
    return await processImage(bytes, options);
  } catch (error) {
    if (error instanceof ImagesBusyError) throw new HttpError(429, 'too_many_requests', error.message);
    throw error instanceof UnreadableImageError ? invalidField(field, error.message) : error;
  }
}

function uploadField(request: FastifyRequest): string {
  const field = request.routeOptions.config.contract?.upload;
  if (!field) throw new Error(`${request.routeOptions.url} declares no upload.`);
  return field;
}
