import helmet from '@fastify/helmet';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { VIDEO_PLAYERS } from '../../api/document/videos.ts';
import type { Config } from '../platform/settings/config.ts';
import { API_BASE } from './api-routes.ts';
import { forbidden } from './errors.ts';

/** What any website may call and load, always without credentials. */
const OPEN_TO_ALL = [`${API_BASE}/stream_plugin/`, '/plugin/'];
/** What any website may show: images, and hosted pages in a frame. */
const EMBEDDABLE = [...OPEN_TO_ALL, '/files/', '/s/', '/site/', '/go/'];

const isUnder = (prefixes: string[], url = ''): boolean => prefixes.some((prefix) => url.startsWith(prefix));

/** Hosted pages hold clients' text and may share the dashboard's origin, so no page may run inline script. */
function contentSecurityPolicy({ publicUrl, streamUrl }: Config, frameAncestors: string): string {
  const ours = ["'self'", ...new Set([publicUrl, streamUrl])].join(' ');
  return [
    `default-src ${ours}`,
    `style-src ${ours} 'unsafe-inline'`,
    `img-src ${ours} https: http: data: blob:`,
    `frame-src ${ours} ${VIDEO_PLAYERS.join(' ')}`,
    `object-src 'none'`,
    `base-uri 'none'`,
    `frame-ancestors ${frameAncestors}`,
  ].join('; ');
}

export async function registerBrowserRules(app: FastifyInstance, config: Config): Promise<void> {
  await app.register(helmet, {
    contentSecurityPolicy: false,
    crossOriginResourcePolicy: false,
    // Sign-in windows of other services must be able to report back to their opener.
    crossOriginOpenerPolicy: false,
    frameguard: false,
    // Current browsers ignore these headers, so leave them out.
    xDownloadOptions: false,
    xPermittedCrossDomainPolicies: false,
    xXssProtection: false,
    xDnsPrefetchControl: false,
    hsts: config.publicUrl.startsWith('https:') && { includeSubDomains: false },
  });
  const privatePolicy = contentSecurityPolicy(config, "'self'");
  const embeddablePolicy = contentSecurityPolicy(config, '*');

  app.addHook('onRequest', (request, reply, done) => {
    // Use the matched route, since a URL can be spelled in many ways. The raw URL is only for unmatched requests.
    const url = request.routeOptions.url ?? request.url;
    const embeddable = isUnder(EMBEDDABLE, url);
    reply.header('content-security-policy', embeddable ? embeddablePolicy : privatePolicy);
    reply.header('cross-origin-resource-policy', embeddable ? 'cross-origin' : 'same-origin');
    // These replies reach browsers from the client's host, whose HTTPS policy is not ours to set.
    if (url.startsWith('/site/')) reply.raw.removeHeader('strict-transport-security');
    if (isUnder(OPEN_TO_ALL, url)) reply.header('access-control-allow-origin', '*');
    done();
  });

  app.options(`${API_BASE}/stream_plugin/*`, (_request, reply) =>
    reply
      .status(204)
      .header('access-control-allow-methods', 'GET, POST, PUT, PATCH, DELETE')
      .header('access-control-allow-headers', 'authorization, content-type, idempotency-key, x-language')
      .header('access-control-max-age', '86400')
      .send(),
  );
}

/** For calls that a cookie authenticates. SameSite alone would trust a sibling subdomain, such as a client's. */
export function refuseOtherOrigins({ headers, host }: FastifyRequest, config: Config): void {
  const { origin, 'sec-fetch-site': site } = headers;
  const ours = site
    ? site === 'same-origin' || site === 'none'
    : !origin || origin === config.publicUrl || origin.endsWith(`://${host}`);
  if (!ours) throw forbidden('This call cannot be made from another site.');
}
