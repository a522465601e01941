import { isScheduled } from '../../src/api/content-types.ts';
import type { Teaser } from '../../src/api/contract/stream.ts';
import type { Errand } from '../desk.ts';
import type { DeskState } from '../element/use-reception.tsx';
import { announceSignUp } from './services.ts';
import { sessionOf } from './session.ts';

/** What this visitor may see of an item beyond its teaser. */
export async function lookUp(company_name: string, item: Teaser, signedIn: boolean): Promise<DeskState> {
  const { api } = sessionOf(company_name);
  const [attendance, opened] = await Promise.all([
    isScheduled(item.type)
      ? api('GET stream_plugin/{item_id}/attendance', { params: { company_name, item_id: item.id } })
      : undefined,
    item.gated && signedIn
      ? api('GET stream_plugin/article-content', { params: { company_name, title: item.slug } })
      : undefined,
  ]);
  return { attendance, opened };
}

export async function runErrand(errand: Errand, company_name: string, item: Teaser, from: Element): Promise<DeskState> {
  const { api } = sessionOf(company_name);
  if (errand === 'read') return lookUp(company_name, item, true);
  if (errand === 'download') {
    const params = { company_name, report_id: item.id };
    const { download_link } = await api('GET stream_plugin/{report_id}/validate-download', { params });
    announceSignUp(from, 'download', item);
    // The reply is an attachment, so the page stays.
    location.assign(download_link);
    return { downloadLink: download_link };
  }
  const attendance = await (item.type === 'events'
    ? api('POST stream_plugin/{event_id}/register-to-event', { params: { company_name, event_id: item.id } })
    : api('POST stream_plugin/{webinar_id}/register-to-webinar', { params: { company_name, webinar_id: item.id } }));
  announceSignUp(from, item.type === 'events' ? 'event' : 'webinar', item);
  return { attendance };
}

export async function withdraw(company_name: string, item: Teaser): Promise<DeskState> {
  const params = { company_name, item_id: item.id };
  return { attendance: await sessionOf(company_name).api('DELETE stream_plugin/{item_id}/attendance', { params }) };
}
