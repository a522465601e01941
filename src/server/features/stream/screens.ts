import { PAGE_SIZE, type PaintInput, type Place, type Screen } from '../../../../plugin/render.tsx';
import type { Platform } from '../../platform/platform.ts';
import type { Company } from '../companies/tables.ts';
import { presentHtml } from '../content/html.ts';
import { presentBasics } from '../content/presenters.ts';
import { readerUrl } from './plugin-files.ts';
import { findPublished, listPublished } from './published.ts';

export async function paintInput(platform: Platform, company: Company, place: Place): Promise<PaintInput> {
  return {
    company: company.slug,
    screen: await screenAt(platform, company, place),
    brandColors: company.profile.brand_colors ?? [],
    script: readerUrl(platform),
  };
}

async function screenAt(platform: Platform, company: Company, place: Place): Promise<Screen> {
  if (!place.item) {
    const { heads, total } = await listPublished(platform, company, { page: place.page, page_size: PAGE_SIZE });
    const items = heads.map((item) => presentBasics(platform, company, item));
    return { kind: 'list', place, items, total_count: total };
  }
  const item = await findPublished(platform, company, place.item);
  if (!item) return { kind: 'missing', place };
  const content = item.gated ? null : presentHtml(item.content, platform.config);
  return { kind: 'item', place, item: presentBasics(platform, company, item), content };
}
