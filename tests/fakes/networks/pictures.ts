import sharp from 'sharp';

/** The size of a JPEG, or undefined for anything else. */
export async function jpegIn(file?: Blob) {
  const bytes = file && Buffer.from(await file.arrayBuffer());
  const { format, width, height } =
    (await sharp(bytes)
      .metadata()
      .catch(() => undefined)) ?? {};
  return format === 'jpeg' ? { width, height, size: bytes.length } : undefined;
}

/** Where the servers with a public-looking address really listen, by that address. */
export const localOrigins = new Map<string, string>();

/** As a network fetches a picture: without following redirects. Nothing beyond this machine is asked. */
export async function jpegAt(address: string) {
  const { origin, pathname } = new URL(address);
  const url = new URL(pathname, localOrigins.get(origin) ?? origin);
  if (!['127.0.0.1', 'localhost'].includes(url.hostname)) return undefined;
  const response = await fetch(url, { redirect: 'manual' }).catch(() => undefined);
  return response?.headers.get('content-type') === 'image/jpeg' ? jpegIn(await response.blob()) : undefined;
}
