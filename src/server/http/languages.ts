import type { FastifyInstance } from 'fastify';
import { catalogues } from '../platform/languages/catalogues.ts';
import { inLanguage } from '../platform/languages/current.ts';
import type { Platform } from '../platform/platform.ts';
import type { Identities } from './caller.ts';

/** Runs each request in its caller's language: the one that `X-Language` names, or for a visitor the company's. */
export function registerLanguages(app: FastifyInstance, platform: Platform, identities: Identities): void {
  app.addHook('onRequest', (request, _reply, done) => {
    const goOn = (language: unknown): void =>
      typeof language === 'string' && catalogues.has(language) ? inLanguage(language, done) : done();
    // A browser follows a download's link without our headers.
    const linked = request.url.startsWith('/downloads/') && (request.query as { language?: string }).language;
    const asked = linked || request.headers['x-language'];
    const isVisit = request.method !== 'OPTIONS' && request.routeOptions.url?.includes('/stream_plugin/');
    if (isVisit) identities.language(platform, request).then((language) => goOn(language ?? asked), done);
    else goOn(asked);
  });
}
