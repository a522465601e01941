import { pageFacts, parsePlace, readOptions, renderFirstPaint } from '../../../../plugin/render.tsx';
import { CONTENT_TYPES } from '../../../api/content-types.ts';
import { type Endpoint, on } from '../../http/endpoint.ts';
import { wholeList } from '../../http/paging.ts';
import { countTypes, topicsInUse } from './facets.ts';
import { presentPublicCompany, presentTeasers } from './presenters.ts';
import { sendPublicJson } from './public-cache.ts';
import { listPublished } from './published.ts';
import { paintInput, screenAt } from './screens.ts';

export const listEndpoints: Endpoint[] = [
  on('GET stream_plugin/streamed-articles', (call) =>
    sendPublicJson(call, async (company) =>
      presentTeasers(call.platform, company, await listPublished(call.platform, company, call.query)),
    ),
  ),

  on('GET stream_plugin/content-types', (call) =>
    sendPublicJson(call, async (company) => {
      const counts = await countTypes(call.platform, company);
      return wholeList(counts.map((row) => ({ ...row, label: CONTENT_TYPES[row.type].plural })));
    }),
  ),

  on('GET stream_plugin/services', (call) =>
    sendPublicJson(call, async (company) => wholeList(await topicsInUse(call.platform, company))),
  ),

  on('GET stream_plugin/industry_category', (call) =>
    sendPublicJson(call, async ({ profile }) => ({ industry_category: profile.industry_category || null })),
  ),

  on('GET stream_plugin/company', (call) =>
    sendPublicJson(call, async (company) => presentPublicCompany(call.platform, company)),
  ),

  on('GET stream_plugin/page-facts', (call) =>
    sendPublicJson(call, async (company) => {
      const { platform, query } = call;
      const { options } = readOptions({});
      const screen = await screenAt(platform, company, parsePlace(new URLSearchParams(query.place)), options);
      const input = await paintInput(platform, company, { screen, options });
      const { heading: _, ...facts } = pageFacts(input);
      return facts;
    }),
  ),

  on('GET stream_plugin/first-paint', (call) =>
    sendPublicJson(call, async (company) => {
      const { platform, query } = call;
      const { options, warnings } = readOptions(query);
      const screen = await screenAt(platform, company, parsePlace(new URLSearchParams(query.place)), options);
      return renderFirstPaint(await paintInput(platform, company, { screen, options }), warnings);
    }),
  ),
];
