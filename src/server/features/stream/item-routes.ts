import type { FastifyReply } from 'fastify';
import { CONTENT_TYPES, type ContentType, contentTypes, idIn, typesWithout } from '../../../api/content-types.ts';
import type { StreamedItem } from '../../../api/contract/stream.ts';
import { type Endpoint, on } from '../../http/endpoint.ts';
import { notFound, notSignedIn } from '../../http/errors.ts';
import { t } from '../../platform/languages/current.ts';
import type { Platform } from '../../platform/platform.ts';
import { identifyVisitor, recordOpening } from '../audience/index.ts';
import { type Company, companyOf } from '../companies/index.ts';
import type { ItemRow } from '../content/index.ts';
import { presentPreview, presentWhole } from './presenters.ts';
import { type PublicCall, sendPublicJson } from './public-cache.ts';
import { findPublished, type PublicAddress } from './published.ts';

async function published(platform: Platform, company: Company, address: PublicAddress): Promise<ItemRow> {
  const item = await findPublished(platform, company, address);
  if (!item) throw notFound(CONTENT_TYPES[address.type].singular);
  return item;
}

function previewOf(type: ContentType): (call: PublicCall & { query: { title: string } }) => Promise<FastifyReply> {
  return (call) =>
    sendPublicJson(call, async (company) => {
      const item = await published(call.platform, company, { type, title: call.query.title });
      return presentPreview(call.platform, company, item);
    });
}

/** The cache is shared by all visitors, so a gated body must never enter it. */
async function sendContent(call: PublicCall, address: PublicAddress): Promise<StreamedItem | FastifyReply> {
  const { platform, reply } = call;
  const visitor = await identifyVisitor(platform, reply.request);
  if (visitor) {
    const company = await companyOf(platform, visitor);
    const item = await published(platform, company, address);
    if (item.gated) await recordOpening(platform, visitor, item);
    return presentWhole(platform, company, item);
  }
  return sendPublicJson(call, async (company) => {
    const item = await published(platform, company, address);
    if (item.gated) throw notSignedIn(t('Register to read this.'));
    return presentWhole(platform, company, item);
  });
}

export const itemEndpoints: Endpoint[] = [
  ...contentTypes.map((type) => on(CONTENT_TYPES[type].calls.preview, previewOf(type))),
  on('GET stream_plugin/article-content', (call) => sendContent(call, { type: 'articles', title: call.query.title })),
  ...typesWithout('general').map((type) =>
    on(CONTENT_TYPES[type].calls.content, (call) => sendContent(call, { type, id: idIn(call.params, type) })),
  ),
];
