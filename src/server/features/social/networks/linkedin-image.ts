import { setTimeout as pause } from 'node:timers/promises';
import { z } from 'zod';
import { msg } from '../../../../api/messages.ts';
import { SECOND } from '../../../platform/clock.ts';
import { belongsTo } from '../../../platform/outbound/request.ts';
import type { NetworkAuth } from './adapter.ts';
import { NetworkFailure } from './failure.ts';
import { call, read, rest } from './linkedin-api.ts';
import { bearer } from './oauth2.ts';

const PAUSES = [0, 0.25, 1, 2, 4].map((seconds) => seconds * SECOND);

const slot = z.object({ value: z.object({ uploadUrl: z.string(), image: z.string() }) });

/** Resolves to the image's URN once LinkedIn has processed it: a post made sooner may never show. */
export async function uploadImage(auth: NetworkAuth, bytes: Uint8Array<ArrayBuffer>): Promise<string> {
  const { platform, accountId: owner, tokens } = auth;
  const opening = { method: 'POST', json: { initializeUploadRequest: { owner } } } as const;
  const { uploadUrl, image } = read(slot, (await rest(auth, 'images?action=initializeUpload', opening)).json).value;
  if (!belongsTo(uploadUrl, platform.config.settings.LINKEDIN_API_URL, 'linkedin.com')) {
    throw new NetworkFailure({
      remedy: 'retry',
      message: msg('LinkedIn named an upload address that is not its own.'),
    });
  }
  const headers = { ...bearer(tokens), 'content-type': 'image/jpeg' };
  await call(platform, { method: 'PUT', url: uploadUrl, headers, bytes });

  for (const milliseconds of PAUSES) {
    await pause(milliseconds);
    const { json } = await rest(auth, `images/${encodeURIComponent(image)}`);
    const { status } = read(z.object({ status: z.string() }), json);
    if (status === 'AVAILABLE') return image;
    if (status === 'PROCESSING_FAILED') {
      throw new NetworkFailure({
        remedy: 'permanent',
        message: msg('LinkedIn could not use the image. Choose another.'),
      });
    }
  }
  throw new NetworkFailure({ remedy: 'retry', message: msg('LinkedIn is slow to process the image.') });
}
