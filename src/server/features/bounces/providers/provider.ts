import type { IncomingHttpHeaders } from 'node:http';
import { z } from 'zod';
import { HttpError } from '../../../http/errors.ts';
import { SECOND } from '../../../platform/clock.ts';
import { type LateNews, REFERENCE_NAME } from '../../../platform/mail/reference.ts';
import { parseJson } from '../../../platform/outbound/request.ts';
import type { Platform } from '../../../platform/platform.ts';
import type { Settings } from '../../../platform/settings/settings.ts';
import { SIGNED_WITHIN } from '../tokens.ts';

/** With `to` and `reason` as the provider wrote them. */
export interface Notice extends LateNews {
  reference?: string;
  /** For a bounce that came back by mail, and so lost its reference. */
  returnedAt?: Date;
}

export interface Report {
  /** Only what is final. Delays, full mailboxes and blocks are left out. */
  notices: Notice[];
  /** If given, a second call with it is ignored. */
  token?: string;
}

export interface Provider {
  key: string;
  name: string;
  /** The one that switches it on. */
  setting: keyof Settings;
  /** Throws unless the call is really the provider's. The owner is shown the message, so it quotes nothing from the call. */
  read(platform: Platform, call: { headers: IncomingHttpHeaders; body: Buffer }): Promise<Report>;
}

export const noticePath = ({ key }: Provider): string => `/mail-notices/${key}`;

export const notAuthentic = (message: string): HttpError => new HttpError(401, 'not_authentic', message);

/** Providers leave out, or set to null, whatever they do not know. */
export const words = z
  .string()
  .catch('')
  .transform((text) => text.slice(0, 2000));

/** The reference among the values that a provider kept with a mail. */
export const referenceIn = z
  .record(z.string(), z.unknown())
  .catch({})
  .transform((values) => {
    const [, value] = Object.entries(values).find(([name]) => name.toLowerCase() === REFERENCE_NAME) ?? [];
    return typeof value === 'string' ? value : undefined;
  });

export function readJson<Schema extends z.ZodType>(schema: Schema, body: Buffer): z.output<Schema> {
  const read = schema.safeParse(parseJson(body.toString()));
  if (!read.success) throw new HttpError(400, 'not_a_notice', 'The body is not the JSON that this provider sends.');
  return read.data;
}

export function mustBeRecent({ clock }: Platform, seconds: string): void {
  const isRecent = Math.abs(clock.now().getTime() - Number(seconds) * SECOND) <= SIGNED_WITHIN;
  if (!isRecent) throw notAuthentic('The signature is too old, or this server’s clock is wrong.');
}
