import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { PUBLIC_IMAGE_PATH } from '../platform/files/stored-image.ts';
import { installPath } from '../platform/install-path.ts';
import { MAIL_PICTURE_PATH, mailPictureAt } from '../platform/mail/pictures.ts';
import type { Platform } from '../platform/platform.ts';
import type { Config } from '../platform/settings/config.ts';
import { notFound } from './errors.ts';

const IMMUTABLE = 'public, max-age=31536000, immutable';

/** Addresses at which a miss is a 404. Any other is one of the dashboard's screens. */
const NOT_A_SCREEN = /^\/(api|assets|plugin|files|s|site|go|links|demo)([/?]|$)/;

/** Files with a hash in their names, which the build has also compressed. */
export async function registerBuiltFiles(app: FastifyInstance, root: string, prefix: string): Promise<void> {
  const decorateReply = !app.hasReplyDecorator('sendFile');
  await app.register(fastifyStatic, {
    root,
    prefix,
    decorateReply,
    preCompressed: true,
    immutable: true,
    maxAge: '1y',
  });
}

export async function registerDashboard(app: FastifyInstance, { publicUrl, streamUrl }: Config): Promise<void> {
  const visitorsHost = streamUrl === publicUrl ? undefined : new URL(streamUrl).host;
  const root = installPath('dist/dashboard');
  await registerBuiltFiles(app, `${root}/assets`, '/assets/');

  app.setNotFoundHandler((request, reply) => {
    const isScreen = ['GET', 'HEAD'].includes(request.method) && !NOT_A_SCREEN.test(request.url);
    if (!isScreen || request.host === visitorsHost) throw notFound('Address');
    const publicFile = /^\/(\w[\w-]*\.(?:svg|png|ico|txt|webmanifest))(?:\?|$)/.exec(request.url)?.[1];
    reply.header('cache-control', 'no-cache');
    return reply.status(200).sendFile(publicFile ?? 'index.html', root, { cacheControl: false });
  });
}

export function registerImages(app: FastifyInstance, platform: Platform): void {
  app.get<{ Params: { '*': string } }>('/files/*', async ({ params: { '*': path } }, reply) => {
    const forMail = MAIL_PICTURE_PATH.test(path) && (await mailPictureAt(platform, path));
    if (forMail)
      return reply
        .type(path.endsWith('.png') ? 'image/png' : 'image/jpeg')
        .header('cache-control', IMMUTABLE)
        .send(forMail);
    const file = PUBLIC_IMAGE_PATH.test(path) ? await platform.files.get(path) : undefined;
    if (!file) throw notFound('File');
    return reply
      .type(path.endsWith('.jpg') ? 'image/jpeg' : 'image/webp')
      .headers({ 'cache-control': IMMUTABLE, 'content-length': file.size })
      .send(file.stream);
  });
}
