import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import type { FastifyInstance } from 'fastify';
import { Registry } from 'prom-client';
import { SECOND } from '../platform/clock.ts';
import { within } from '../platform/database/outage.ts';
import type { Platform } from '../platform/platform.ts';
import { isSameSecret } from '../platform/security/hashes.ts';
import { replyInJson, requestIdOf } from './listener.ts';

const READY_WITHIN = 3 * SECOND;

const notFound: RequestListener = (_request, response) =>
  replyInJson(response, 404, { detail: 'Address not found.', code: 'not_found' });

/** Serves /healthz, /readyz and /metrics on a node of any role, and passes other requests to `app` if given. */
export function withOperations(platform: Platform, stopping: AbortSignal, app = notFound): RequestListener {
  const { METRICS_TOKEN } = platform.config.settings;

  async function readiness(_request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (stopping.aborted) return replyInJson(response, 503, { detail: 'Tributary is stopping.', code: 'unavailable' });
    await within(READY_WITHIN, platform.query('select 1')).then(
      () => replyInJson(response, 200, { status: 'ok' }),
      () => replyInJson(response, 503, { detail: 'The database does not answer.', code: 'unavailable' }),
    );
  }

  async function metrics(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (!METRICS_TOKEN) return notFound(request, response);
    const [, given = ''] = /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '') ?? [];
    if (!isSameSecret(given, METRICS_TOKEN)) {
      response.setHeader('www-authenticate', 'Bearer');
      return replyInJson(response, 401, { detail: 'Send METRICS_TOKEN as a bearer token.', code: 'unauthorized' });
    }
    const report = await platform.metrics.report();
    response.setHeader(...requestIdOf(request));
    response.writeHead(200, { 'content-type': Registry.PROMETHEUS_CONTENT_TYPE, 'cache-control': 'no-store' });
    response.end(report);
  }

  const probes: Record<string, typeof metrics> = {
    // Does not check the database, since restarting the node would not fix an outage.
    healthz: async (_request, response) => replyInJson(response, 200, { status: 'ok' }),
    readyz: readiness,
    metrics,
  };

  return (request, response) => {
    const name = /^\/(healthz|readyz|metrics)\/?(?:\?|$)/.exec(request.url ?? '')?.[1];
    const probe = name && probes[name];
    if (!probe) return app(request, response);
    probe(request, response).catch((error: unknown) => {
      platform.log.error(error, `/${name} failed`);
      response.destroy();
    });
  };
}

export function countRequests(app: FastifyInstance, { metrics }: Platform): void {
  app.addHook('onResponse', (request, reply, done) => {
    const route = request.routeOptions.url ?? 'unmatched';
    metrics.countRequest(request.method, route, reply.statusCode, reply.elapsedTime / SECOND);
    done();
  });
}
