import { msg } from '../../../api/messages.ts';
import { t } from '../languages/current.ts';

/** The message is a sentence for the person who chose the file: the cause, then what to do. */
export class UnreadableImageError extends Error {
  override name = 'UnreadableImageError';
}

export const MAX_PIXELS = 120_000_000;

const DAMAGED = msg('This image is incomplete or damaged. Download or export it again, then upload the new copy.');

export const TOO_COSTLY = msg(
  'This image takes more memory or time to read than the server allows. Scale it down, or save it as a JPEG that is not progressive, and try again.',
);

export function tooManyPixels(width: number, height: number, frames: number): string {
  const limit = MAX_PIXELS / 1_000_000;
  if (frames > 1) {
    return t(
      'This animation has {frames} frames of {width} × {height} pixels, over the limit of {limit} megapixels in all. Shorten it or scale it down, and try again.',
      { frames, width, height, limit },
    );
  }
  return t(
    'This image is {width} × {height} pixels, over the limit of {limit} megapixels. Scale it down and try again.',
    { width, height, limit },
  );
}

/** Matched in order against the start of the file. AVIF shares its container with HEIC, so it comes first. */
const CAUSES: [signature: RegExp, message: string][] = [
  [/^$/, msg('This file is empty. Choose the image again.')],
  [/^.{4}ftyp.{0,32}avi[fs]/s, DAMAGED],
  [
    /^.{4}ftyp(hei[cxms]|hev[cxms]|m[is]f1)/s,
    msg(
      'This is a HEIC photo, which cannot be read. Export it as a JPEG, or on an iPhone choose Settings > Camera > Formats > Most Compatible.',
    ),
  ],
  [/^%PDF-/, msg('This is a PDF, not an image. Export the page as a JPEG or PNG and try again.')],
  [
    /^%!PS/,
    msg('This is a PostScript (EPS) file, which cannot be read. Save it as a JPEG, PNG or WebP and try again.'),
  ],
  [/^8BPS/, msg('This is a Photoshop document, which cannot be read. Save it as a JPEG, PNG or WebP and try again.')],
  [/^BM.{4}\0{4}/s, msg('This is a BMP image, which cannot be read. Save it as a JPEG, PNG or WebP and try again.')],
  [/^\s*<(!doctype html|html)/i, msg('This is a web page, not an image. Save the picture itself and try again.')],
  [/^(\xff\xd8|\x89PNG|GIF8|RIFF.{4}WEBP|II\*\0|MM\0\*)|<svg[\s>]/s, DAMAGED],
];

/** Says why bytes that failed to decode did so, going by what they hold. */
export function whyUnreadable(input: Buffer): string {
  const start = input.toString('latin1', 0, 1024);
  const cause = CAUSES.find(([signature]) => signature.test(start));
  return cause?.[1] ?? msg('This file is not an image. Choose a JPEG, PNG, WebP, AVIF, GIF, TIFF or SVG file.');
}
