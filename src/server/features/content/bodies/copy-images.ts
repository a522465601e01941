import { createHash } from 'node:crypto';
import pLimit from 'p-limit';
import type { FigureSource } from '../../../../api/document/addresses.ts';
import { SECOND } from '../../../platform/clock.ts';
import { storeImage } from '../../../platform/files/stored-image.ts';
import { fetchImage, ImageNotFetched } from '../../../platform/images/fetch-image.ts';
import { t } from '../../../platform/languages/current.ts';
import { retold } from '../../../platform/languages/stored.ts';
import type { Platform } from '../../../platform/platform.ts';
import type { ItemRow } from '../tables.ts';
import { bodyImageFolder } from './images.ts';

/** One save copies this many, within this time, and leaves any others where they are. */
export const MAX_COPIED_IMAGES = 50;
export const COPYING_TIME = 20 * SECOND;
const AT_ONCE = 4;

type Owner = Pick<ItemRow, 'id' | 'companyId'>;

/** Stores the image at `address` for an item's body, or throws `ImageNotFetched`. */
export async function copyImage(
  platform: Platform,
  item: Owner,
  address: string,
  signal: AbortSignal,
): Promise<FigureSource> {
  const image = await fetchImage(platform.config.settings, address, signal);
  // The same picture gets the same name within an item, so that a save that is sent twice stores the same body.
  const name = createHash('sha256')
    .update(item.id)
    .update(image.sizes.at(-1)?.bytes ?? '')
    .digest('hex')
    .slice(0, 32);
  const { folder, width, height } = await storeImage(platform, bodyImageFolder(item.companyId), image, name);
  return { src: `/files/${folder}/${width}.webp`, width, height };
}

export interface CopiedImages {
  /** By the address that each came from. */
  copies: Map<string, FigureSource>;
  notices: string[];
}

/** An image that cannot be copied fails nothing: it keeps its address, and the writer is told. */
export async function copyImages(platform: Platform, item: Owner, addresses: string[]): Promise<CopiedImages> {
  const copied: CopiedImages = { copies: new Map(), notices: [] };
  const signal = AbortSignal.timeout(COPYING_TIME);
  await pLimit(AT_ONCE).map(addresses.slice(0, MAX_COPIED_IMAGES), async (address) => {
    try {
      copied.copies.set(address, await copyImage(platform, item, address, signal));
    } catch (error) {
      if (!(error instanceof ImageNotFetched)) throw error;
      copied.notices.push(
        t('{address} was not copied, and is shown from there. {reason}', {
          address: address.slice(0, 200),
          reason: retold(error.message),
        }),
      );
    }
  });
  if (addresses.length > MAX_COPIED_IMAGES) {
    copied.notices.push(
      t('One save copies {max} images. The others are shown from where they are.', { max: MAX_COPIED_IMAGES }),
    );
  }
  return copied;
}
