import type { Teaser } from '../../src/api/contract/stream.ts';
import { ApiError } from '../../src/api/errors.ts';
import { PAGE_SIZE, type Place } from '../place.ts';
import type { Screen } from '../screen.ts';
import { api } from './api.ts';

/** Fetches what a place shows. `known` is the item's teaser where the list has it, which saves a round trip. */
export async function loadScreen(company_name: string, place: Place, known?: Teaser): Promise<Screen> {
  try {
    if (!place.item) {
      const params = { company_name, page: place.page, page_size: PAGE_SIZE };
      return { kind: 'list', place, ...(await api('GET stream_plugin/streamed-articles', { params })) };
    }
    const params = { company_name, title: place.item };
    const teaser = known && !known.gated ? known : await api('GET stream_plugin/article-preview', { params });
    if (teaser.gated) return { kind: 'item', place, item: teaser, content: null };
    const { content, ...item } = await api('GET stream_plugin/article-content', { params });
    return { kind: 'item', place, item, content };
  } catch (error) {
    const status = error instanceof ApiError ? error.status : undefined;
    // The item was gated after the list was loaded.
    if (status === 401 && known) return loadScreen(company_name, place);
    return { kind: status === 404 ? 'missing' : 'failed', place };
  }
}
