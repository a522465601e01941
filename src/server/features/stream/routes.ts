import { parsePlace, renderFirstPaint } from '../../../../plugin/render.tsx';
import { type Endpoint, on } from '../../http/endpoint.ts';
import { notFound, notSignedIn } from '../../http/errors.ts';
import { presentHtml } from '../content/html.ts';
import { presentBasics } from '../content/presenters.ts';
import { sendPublic } from './public-cache.ts';
import { findPublished, listPublished } from './published.ts';
import { json } from './ready-reply.ts';
import { paintInput } from './screens.ts';

export const streamEndpoints: Endpoint[] = [
  on('GET stream_plugin/streamed-articles', ({ platform, query, reply }) =>
    sendPublic(platform, reply, query.company_name, async (company) => {
      const { heads, total } = await listPublished(platform, company, query);
      return json({ items: heads.map((item) => presentBasics(platform, company, item)), total_count: total });
    }),
  ),

  on('GET stream_plugin/article-preview', ({ platform, query, reply }) =>
    sendPublic(platform, reply, query.company_name, async (company) => {
      const item = await findPublished(platform, company, query.title);
      if (!item) throw notFound('Article');
      return json(presentBasics(platform, company, item));
    }),
  ),

  on('GET stream_plugin/article-content', ({ platform, query, reply }) =>
    sendPublic(platform, reply, query.company_name, async (company) => {
      const item = await findPublished(platform, company, query.title);
      if (!item) throw notFound('Article');
      if (item.gated) throw notSignedIn('Register to read this.');
      return json({ ...presentBasics(platform, company, item), content: presentHtml(item.content, platform.config) });
    }),
  ),

  on('GET stream_plugin/first-paint', ({ platform, query, reply }) =>
    sendPublic(platform, reply, query.company_name, async (company) =>
      json(renderFirstPaint(await paintInput(platform, company, parsePlace(query)))),
    ),
  ),
];
