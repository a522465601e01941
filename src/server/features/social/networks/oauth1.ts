import { createHmac } from 'node:crypto';
import { newId } from '../../../platform/ids.ts';
import type { Outgoing } from '../../../platform/outbound/request.ts';

export interface Signer {
  consumerKey: string;
  consumerSecret: string;
  token?: string;
  tokenSecret?: string;
  /** Further `oauth_` fields, such as the callback. */
  fields?: Record<string, string>;
}

/** RFC 5849 spares fewer characters than `encodeURIComponent` does. */
const encode = (text: string): string =>
  encodeURIComponent(text).replace(/[!*'()]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);

/** The Authorization header for a request whose body, if it has one, is JSON or multipart, and so is not signed. */
export function signOAuth1({ method = 'GET', url }: Outgoing, signer: Signer, now: Date): string {
  const fields = {
    oauth_consumer_key: signer.consumerKey,
    oauth_nonce: newId(),
    oauth_signature_method: 'HMAC-SHA1',
    oauth_timestamp: String(Math.floor(now.getTime() / 1000)),
    oauth_version: '1.0',
    ...(signer.token && { oauth_token: signer.token }),
    ...signer.fields,
  };
  const { origin, pathname, searchParams } = new URL(url);
  const parameters = [...Object.entries(fields), ...searchParams]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map((pair) => pair.map(encode).join('='));
  const signed = [method, origin + pathname, parameters.join('&')].map(encode).join('&');
  const key = [signer.consumerSecret, signer.tokenSecret ?? ''].map(encode).join('&');
  const oauth_signature = createHmac('sha1', key).update(signed).digest('base64');
  const pairs = Object.entries({ ...fields, oauth_signature }).map(([name, value]) => `${name}="${encode(value)}"`);
  return `OAuth ${pairs.join(', ')}`;
}
