import type { FastifyInstance } from 'fastify';
import { parsePlace, renderHostedPage } from '../../../../plugin/render.tsx';
import type { Platform } from '../../platform/platform.ts';
import { loaderUrl } from './plugin-files.ts';
import { sendPublic } from './public-cache.ts';
import { paintInput } from './screens.ts';

interface HostedAddress {
  Params: { company: string; item?: string };
  Querystring: { page?: string };
}

export function registerHostedPages(app: FastifyInstance, platform: Platform): void {
  app.get<HostedAddress>('/s/:company/:item?', ({ params, query }, reply) =>
    sendPublic(platform, reply, params.company, async (company) => {
      const input = await paintInput(platform, company, parsePlace({ page: String(query.page), item: params.item }));
      const site = {
        name: company.name,
        description: company.profile.company_bio,
        website: company.profile.client_website_url,
        home: `${platform.config.streamUrl}/s/${encodeURIComponent(company.slug)}`,
        loader: loaderUrl(platform),
      };
      const status = input.screen.kind === 'missing' ? 404 : 200;
      return { status, type: 'text/html; charset=utf-8', body: renderHostedPage(site, input) };
    }),
  );
}
