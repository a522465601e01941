import type { Image } from '../../../api/contract/fields.ts';
import { newId } from '../ids.ts';
import type { ProcessedImage } from '../images/process-image.ts';
import type { Platform } from '../platform.ts';

/** What a row keeps of an image. The folder holds one WebP per width, `card.jpg`, and the JPEGs that were posted. */
export interface StoredImage {
  folder: string;
  width: number;
  height: number;
  widths: number[];
}

/** Everything of a company lies under one folder, so that deleting it leaves nothing behind. */
export function companyFolder(companyId: string): string {
  return `companies/${companyId}`;
}

export function partnerFolder(partnerId: string): string {
  return `partners/${partnerId}`;
}

/** `owner` groups the images that are deleted together, such as those of one item. */
export function imageFolder(companyId: string, owner: string): string {
  return `${companyFolder(companyId)}/images/${owner}`;
}

/** The only stored files that anyone who knows the address may fetch. */
export const PUBLIC_IMAGE_PATH =
  /^(companies|partners)\/\w{1,64}\/images\/\w{1,64}\/\w{1,64}\/(\d{1,5}\.webp|(card|\d{1,5}x\d{1,5})\.jpg)$/;

export async function storeImage(
  { files }: Platform,
  parent: string,
  image: ProcessedImage,
  id = newId(),
): Promise<StoredImage> {
  const folder = `${parent}/${id}`;
  await files.put(`${folder}/card.jpg`, image.card);
  await Promise.all(image.sizes.map(({ width, bytes }) => files.put(`${folder}/${width}.webp`, bytes)));
  return { folder, width: image.width, height: image.height, widths: image.sizes.map(({ width }) => width) };
}

export function presentImage(platform: Platform, image: StoredImage): Image;
export function presentImage(platform: Platform, image: StoredImage | null | undefined): Image | null;
export function presentImage({ config }: Platform, image: StoredImage | null | undefined): Image | null {
  if (!image) return null;
  const base = `${config.streamUrl}/files/${image.folder}`;
  return {
    url: `${base}/${image.width}.webp`,
    srcset: image.widths.map((width) => `${base}/${width}.webp ${width}w`).join(', '),
    width: image.width,
    height: image.height,
    card_url: `${base}/card.jpg`,
  };
}
