import { buffer } from 'node:stream/consumers';
import sharp from 'sharp';
import { cropRatio, NETWORKS, type Network } from '../../../../api/networks.ts';
import type { StoredImage } from '../../../platform/files/stored-image.ts';
import { inImageTurn } from '../../../platform/images/turns.ts';
import type { Platform } from '../../../platform/platform.ts';
import type { Picture } from './adapter.ts';

export interface DescribedImage {
  image: StoredImage;
  alt: string;
}

const CROPPED_WIDTH = 1080;
/** Without optimised tables, even a picture of one colour reaches the 10 KB that Google asks for. */
const JPEG = { quality: 88, chromaSubsampling: '4:4:4', optimiseCoding: false };

async function bytesAt({ files }: Platform, path: string): Promise<Uint8Array<ArrayBuffer> | undefined> {
  const file = await files.get(path);
  return file && new Uint8Array(await buffer(file.stream));
}

const urlOf = ({ config }: Platform, path: string): string => `${config.streamUrl}/files/${path}`;

/** The 1200 × 630 picture of a link's card, or nothing if the image has been deleted. */
export async function cardPicture(platform: Platform, { image, alt }: DescribedImage): Promise<Picture[]> {
  const path = `${image.folder}/card.jpg`;
  const bytes = await bytesAt(platform, path);
  return bytes ? [{ url: urlOf(platform, path), bytes, alt }] : [];
}

function sizeFor(image: StoredImage, ratio: number | undefined): { width: number; height: number } {
  if (!ratio) return { width: image.width, height: image.height };
  // Rounded towards a square, so that it stays within the network's range.
  return { width: CROPPED_WIDTH, height: (ratio > 1 ? Math.ceil : Math.floor)(CROPPED_WIDTH / ratio) };
}

/** As many of the images as the network takes, cropped to its rules. Each copy is kept beside its image, to be fetched. */
export async function picturesFor(platform: Platform, network: Network, images: DescribedImage[]): Promise<Picture[]> {
  const ratio = images[0] && cropRatio(network, images[0].image);
  const pictures: Picture[] = [];
  for (const { image, alt } of images.slice(0, NETWORKS[network].pictures.max)) {
    const stored = await bytesAt(platform, `${image.folder}/${image.width}.webp`);
    if (!stored) continue;
    const size = sizeFor(image, ratio);
    const jpeg = await inImageTurn(() =>
      sharp(stored).flatten({ background: 'white' }).resize(size).jpeg(JPEG).toBuffer(),
    );
    const path = `${image.folder}/${size.width}x${size.height}.jpg`;
    await platform.files.put(path, jpeg);
    pictures.push({ url: urlOf(platform, path), bytes: new Uint8Array(jpeg), alt });
  }
  return pictures;
}
