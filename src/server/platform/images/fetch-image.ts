import { t } from '../languages/current.ts';
import { retold } from '../languages/stored.ts';
import { fetchSupplied, NotFetched } from '../outbound/guarded.ts';
import type { Settings } from '../settings/settings.ts';
import { ImagesBusyError } from './apart.ts';
import { type ProcessedImage, processImage, UnreadableImageError } from './process-image.ts';

/** As for an upload. */
const MAX_BYTES = 25_000_000;

/** Its message is a sentence that names the cause. */
export class ImageNotFetched extends Error {
  /** The failure may be temporary. */
  readonly mayPass: boolean;

  constructor(message: string, mayPass: boolean) {
    super(message);
    this.mayPass = mayPass;
  }
}

/** The image at an address that a user supplied, processed as an upload is. */
export async function fetchImage(settings: Settings, address: string, signal: AbortSignal): Promise<ProcessedImage> {
  try {
    return await processImage(await fetchSupplied(settings, address, { maxBytes: MAX_BYTES, signal }));
  } catch (error) {
    if (error instanceof NotFetched)
      throw new ImageNotFetched(t('The address {reason}', { reason: retold(error.message) }), error.mayPass);
    if (error instanceof ImagesBusyError) throw new ImageNotFetched(error.message, true);
    throw error instanceof UnreadableImageError ? new ImageNotFetched(error.message, false) : error;
  }
}
