import type { FastifyInstance, FastifyReply } from 'fastify';
import { homeAddress, renderFragments, renderHostedPage, renderMessagePage } from '../../../../../plugin/render.tsx';
import type { RenderedPath } from '../../../../api/contract/stream.ts';
import { servesOurPages, withQueryAdded } from '../../../../api/homes.ts';
import { type Endpoint, on } from '../../../http/endpoint.ts';
import { errorPage } from '../../../http/error-pages.ts';
import { HttpError } from '../../../http/errors.ts';
import { inLanguage, t } from '../../../platform/languages/current.ts';
import type { Platform } from '../../../platform/platform.ts';
import { type Company, companyNamed, filesUrl, hostedUrl, sharingUrl, websiteOf } from '../../companies/index.ts';
import { findRedirect } from '../../sites/index.ts';
import { presentWhole } from '../presenters.ts';
import { openPreview, remarkOn } from '../previews.ts';
import { sendPublic, sendPublicJson } from '../public-cache.ts';
import type { ReplyContent } from '../ready-reply.ts';
import { HTML, movedTo, type Page, pageInput, resolveVisit, withTopicLookedUp } from './resolve.ts';
import { readVisit, type Visit } from './visit.ts';

/** Nothing disallows the API, which a search engine calls as it renders an embed. */
const ROBOTS = 'User-agent: *\nDisallow: /admin\nDisallow: /client\nDisallow: /downloads/\nDisallow: /site/\n';

type Responder = (platform: Platform, company: Company, visit: Visit) => Promise<ReplyContent>;

function wholePage(found: Page | ReplyContent, settings?: Parameters<typeof renderHostedPage>[1]): ReplyContent {
  if (!('input' in found)) return found;
  const { status, input } = found;
  // A redirect or a forward passes the tags on.
  return { status, type: HTML, body: renderHostedPage(input, settings), ignoresTags: !input.forwardTo };
}

/** Where a path of the hosted pages is now, for a company whose home is elsewhere. */
async function addressAtHome(platform: Platform, company: Company, visit: Visit): Promise<string | undefined> {
  const { home } = company;
  const { path, place, query, rest } = visit;
  if (!home) return undefined;
  if (servesOurPages(home.kind)) {
    const below = path.split('/').map(encodeURIComponent).join('/');
    return withQueryAdded(below ? `${home.url}/${below}` : home.url, query.toString());
  }
  // An embed's feed and sitemap stay here, and so do redirects from old addresses.
  if (!place || path.includes('.') || (await findRedirect(platform, company, path, query))) return undefined;
  return withQueryAdded(homeAddress(home, await withTopicLookedUp(platform, company, place)), rest);
}

/** `/s/`: the home until there is another, and always the place of frames. */
const hosted: Responder = async (platform, company, visit) => {
  const embedded = visit.kept.has('embed');
  const moved = !embedded && (await addressAtHome(platform, company, visit));
  if (moved) return movedTo(moved);
  return wholePage(await resolveVisit(platform, company, visit, hostedUrl(platform, company)), { embedded });
};

/** `/site/`: what a proxy or a domain shows. It never redirects to the home, which would lead back here. */
const upstream: Responder = async (platform, company, visit) =>
  wholePage(await resolveVisit(platform, company, visit, filesUrl(platform, company)));

/** `/go/`: a network reads the item's card here, and a person is sent on to the embed's page. */
const shared: Responder = async (platform, company, visit) => {
  const { home } = company;
  if (home?.kind !== 'embed' || !visit.place?.item) return hosted(platform, company, visit);
  const found = await resolveVisit(platform, company, visit, sharingUrl(platform, company));
  if (!('input' in found) || found.status !== 200) return wholePage(found);
  const forwardTo = withQueryAdded(homeAddress(home, visit.place), visit.rest);
  return wholePage({ ...found, input: { ...found.input, forwardTo } });
};

async function preview(platform: Platform, company: Company, visit: Visit, token: string): Promise<ReplyContent> {
  const opened = await openPreview(platform, company, token);
  if (!opened) {
    const advice = t('Open it again from the dashboard, or ask for a new link.');
    return { status: 410, type: HTML, body: renderMessagePage(t, t('This preview has expired'), advice) };
  }
  const { item } = opened;
  const { place, kept } = visit;
  const [base, embedded] = [hostedUrl(platform, company), kept.has('embed')];
  if (!item || (place?.item !== item.id && place?.item !== item.slug)) {
    return wholePage(await resolveVisit(platform, company, visit, base), { embedded });
  }
  const whole = await presentWhole(platform, company, item, websiteOf(company) ?? base);
  const input = await pageInput(platform, company, visit, { kind: 'item', place, item: whole }, base);
  return wholePage({ status: 200, input }, { embedded, remark: remarkOn(company, item) });
}

/** For what neither a cache nor a search engine may keep. */
function sendUnkept(reply: FastifyReply, { status = 200, type, body, location }: ReplyContent): FastifyReply {
  const headers = { 'cache-control': 'no-store', 'x-robots-tag': 'noindex', ...(location && { location }) };
  return reply.status(status).type(type).headers(headers).send(body);
}

/** Runs `send` with the company's name as the address gives it, and answers with a page if there is no such company. */
async function orNoStream(
  reply: FastifyReply,
  given: string,
  send: (name: string) => Promise<FastifyReply>,
): Promise<FastifyReply> {
  try {
    // The database cannot compare a NUL, and no name has one.
    return await send(given.replaceAll('\0', '\ufffd'));
  } catch (error) {
    if (!(error instanceof HttpError && error.status === 404)) throw error;
    return sendUnkept(reply, { status: 404, type: HTML, body: errorPage(error) });
  }
}

/** For another feature's public page of a company. It is kept for up to a minute, as `sendPublic` keeps any reply. */
export function sendPage(
  platform: Platform,
  reply: FastifyReply,
  companyName: string,
  render: (company: Company) => Promise<string>,
): Promise<FastifyReply> {
  return orNoStream(reply, companyName, (name) =>
    sendPublic(platform, reply, name, async (company) => ({ type: HTML, body: await render(company) })),
  );
}

export function registerPages(app: FastifyInstance, platform: Platform): void {
  for (const [prefix, respond] of Object.entries({ s: hosted, site: upstream, go: shared })) {
    for (const below of ['', '/*']) {
      app.get<{ Params: { company: string } }>(`/${prefix}/:company${below}`, ({ params, url }, reply) =>
        orNoStream(reply, params.company, async (name) => {
          const visit = readVisit(url.replace(/^\/[^/]+\/[^/?]+/, ''));
          const token = prefix === 's' ? visit.kept.get('preview') : null;
          if (token === null) return sendPublic(platform, reply, name, (of) => respond(platform, of, visit));
          const company = await companyNamed(platform, name);
          return sendUnkept(reply, await inLanguage(company.language, () => preview(platform, company, visit, token)));
        }),
      );
    }
  }
  app.get('/robots.txt', (_request, reply) => reply.type('text/plain; charset=utf-8').send(ROBOTS));
}

export const renderEndpoint: Endpoint = on('GET stream_plugin/render', (call) =>
  sendPublicJson(call, async (company): Promise<RenderedPath> => {
    const { platform, query } = call;
    const found = await resolveVisit(platform, company, readVisit(query.path), filesUrl(platform, company));
    if ('input' in found) {
      return { status: found.status, location: null, content_type: HTML, ...renderFragments(found.input) };
    }
    const { status = 200, location = null, type, body } = found;
    return { status, location, content_type: type, head: null, body: body.toString() };
  }),
);
