import type { RequestListener } from 'node:http';
import cookie from '@fastify/cookie';
import multipart from '@fastify/multipart';
import fastify, { errorCodes, type FastifyBaseLogger, type FastifyInstance } from 'fastify';
import { serializerCompiler } from 'fastify-type-provider-zod';
import type { Platform } from '../platform/platform.ts';
import { registerApi } from './api-routes.ts';
import { registerBrowserRules } from './browser-rules.ts';
import type { Identities } from './caller.ts';
import { replyWithError } from './error-replies.ts';
import type { Feature } from './feature.ts';
import { registerLanguages } from './languages.ts';
import { MAX_BODY_MB, MAX_UPLOAD_MB, MEGABYTE } from './limits.ts';
import { REQUEST_ID_HEADER, requestIdOf } from './listener.ts';
import { registerOpenApi } from './openapi.ts';
import { countRequests } from './operations.ts';
import { registerDashboard, registerImages } from './static-files.ts';
import { compileValidator } from './validation.ts';

export async function createApp(
  platform: Platform,
  features: Feature[],
  identities: Identities,
): Promise<RequestListener> {
  const { TRUST_PROXY = [] } = platform.config.settings;
  const app = fastify({
    loggerInstance: platform.log as FastifyBaseLogger,
    requestIdHeader: REQUEST_ID_HEADER,
    trustProxy: TRUST_PROXY.length > 0 && TRUST_PROXY,
    bodyLimit: MAX_BODY_MB * MEGABYTE,
    frameworkErrors: replyWithError,
    // A company name of 100 characters can take twelve times that once it is percent-encoded.
    routerOptions: { ignoreTrailingSlash: true, maxParamLength: 2000 },
  });
  app.decorate('identities', identities);
  app.setValidatorCompiler(compileValidator);
  app.setSerializerCompiler(serializerCompiler);
  app.setErrorHandler(replyWithError);
  countRequests(app, platform);
  acceptEmptyJson(app);
  acceptForms(app);

  await registerBrowserRules(app, platform.config);
  registerLanguages(app, platform, identities);
  await app.register(cookie);
  await app.register(multipart, { limits: { fileSize: MAX_UPLOAD_MB * MEGABYTE, files: 1, fields: 20 } });
  await registerOpenApi(app);
  await registerDashboard(app, platform.config);
  registerImages(app, platform);

  const endpoints = features.flatMap((feature) => feature.endpoints ?? []);
  registerApi(app, platform, identities, endpoints);
  for (const download of features.flatMap((feature) => feature.downloads ?? [])) download.register(app, platform);
  for (const feature of features) await feature.pages?.(app, platform);
  await app.ready();

  const shortcuts = features.flatMap(({ shortcut }) => shortcut ?? []);
  return (request, response) => {
    if (shortcuts.some((answer) => answer(platform, request, response))) return;
    app.routing(request, response.setHeader(...requestIdOf(request)));
  };
}

/** Any site can make a browser post a form, so only routes that expect one take it. */
function acceptForms(app: FastifyInstance): void {
  app.addContentTypeParser<string>('application/x-www-form-urlencoded', { parseAs: 'string' }, (request, text, done) =>
    request.routeOptions.config.contract?.acceptsForm
      ? done(null, Object.fromEntries(new URLSearchParams(text)))
      : done(new errorCodes.FST_ERR_CTP_INVALID_MEDIA_TYPE()),
  );
}

/** Many HTTP clients send a JSON content type with every call, also with those that have no body. */
function acceptEmptyJson(app: FastifyInstance): void {
  const parseJson = app.getDefaultJsonParser('error', 'error');
  app.addContentTypeParser<string>('application/json', { parseAs: 'string' }, (request, text, done) =>
    text === '' ? done(null, undefined) : parseJson(request, text, done),
  );
}
