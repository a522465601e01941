import { prose } from '../tools/prose.ts';
import { download, type Stall, withStage } from './stall.ts';

const company_name = 'Guides';

export const stall: Stall = (install) =>
  withStage(install, async ({ server, staff, watch }) => {
    await staff('onboarding_form/create', { company_name });
    const text = prose(1);
    // One title throughout is the worst case for their slugs.
    const page = (): object => ({ title: 'Step', content: text.html(50) });
    const pages = Array.from({ length: 100 }, () => ({ ...page(), sub_pages: Array.from({ length: 100 }, page) }));
    const ids: string[] = [];

    await watch('Saving a guide of 100 × 100 pages', async () => {
      ids.push((await staff('specialty_guides/', { company_name, title: 'All', gated: false, pages })).id);
    });
    await watch('Checking it', () => staff(`generation/checks?company_name=${company_name}&ids=${ids}`));
    await staff('articles/batch', {
      company_name,
      action: 'publish_to_stream',
      items: [{ type: 'specialty_guides', ids }],
    });
    await watch('One of its hosted pages', () => download(`${server.url}/s/guides/all?section=step-5000`));
    await watch('Another', () => download(`${server.url}/s/guides/all?section=step-9000`));
    await watch('Embedded, with all its pages', () =>
      download(`${server.url}/api/v1/stream_plugin/first-paint?company_name=guides&place=item%3Dall`),
    );
    await watch('Its sitemap', () => download(`${server.url}/s/guides/sitemap.xml`));
  });
