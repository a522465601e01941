import type { Reply } from '../../../api/contract/index.ts';
import type { Staff } from '../../http/caller.ts';
import { type Call, type Endpoint, on } from '../../http/endpoint.ts';
import { conflict } from '../../http/errors.ts';
import { RATES } from '../../http/limits.ts';
import { throttle } from '../../http/throttle.ts';
import { only } from '../../platform/database/database.ts';
import type { Platform } from '../../platform/platform.ts';
import { type Company, changeStreaming, companyFor, streamingOf } from '../companies/index.ts';
import {
  acceptFindings,
  changeQueued,
  itemFor,
  openFindings,
  presentItem,
  type Queue,
  readQueues,
} from '../content/index.ts';
import { calendarOf, postCalendarOf } from './calendar.ts';
import { changesFor } from './changes.ts';
import { mailReviewLinks } from './preview-mails.ts';
import { changedSinceRead, recordReading } from './readings.ts';
import { plan, reschedule } from './reschedule.ts';
import { tallyOf } from './tally.ts';
import { approveSeveral, checkVersion, giveVerdict, listDecisions } from './verdicts.ts';

function presentStreaming(company: Company): Reply<'GET articles/streaming_settings/{company_name}'> {
  return { ...streamingOf(company), company_name: company.name, time_zone: company.timeZone };
}

async function queueFor(platform: Platform, staff: Staff, companyName: string): Promise<Queue> {
  return only(await readQueues(platform, [await companyFor(platform, staff, companyName)]));
}

async function judge(
  { platform, caller, params }: Pick<Call<'POST items/{item_id}/approve'>, 'platform' | 'caller' | 'params'>,
  verdict: Parameters<typeof giveVerdict>[3],
): Promise<Reply<'POST items/{item_id}/approve'>> {
  const found = await itemFor(platform, caller, { id: params.item_id });
  return presentItem(platform, found.company, await giveVerdict(platform, found, caller, verdict), caller.userId);
}

export const releaseEndpoints: Endpoint[] = [
  on('GET articles/streaming_settings/{company_name}', async ({ platform, caller, params }) =>
    presentStreaming(await companyFor(platform, caller, params.company_name)),
  ),

  on('PATCH articles/streaming_settings/{company_name}', async ({ platform, caller, params, body }) => {
    const company = await companyFor(platform, caller, params.company_name);
    return presentStreaming(await changeStreaming(platform, company.id, body));
  }),

  on('GET articles/queue/tally', async ({ platform, caller, query }) =>
    tallyOf(platform, await queueFor(platform, caller, query.company_name)),
  ),

  on('GET articles/queue/calendar', async ({ platform, caller, query }) => {
    const queue = await queueFor(platform, caller, query.company_name);
    const isShown = ({ state }: { state: string }): boolean => state !== 'draft' || caller.role === 'admin';
    const items = (await calendarOf(platform, queue, query)).filter(isShown);
    return { items, total_count: items.length, posts: (await postCalendarOf(platform, queue, query)).filter(isShown) };
  }),

  on('POST articles/queue/ask-for-review', async ({ platform, caller, body }) => {
    const { company, entries } = await queueFor(platform, caller, body.company_name);
    if (entries.length === 0) throw conflict('empty_queue', 'Queue something for the client to read first.');
    await throttle(platform, RATES.mailsToAddress, `review ${company.id}`);
    const waiting = entries.filter(({ planned }) => planned.waitingFor === 'approval');
    const recipients = await mailReviewLinks(platform, company, waiting.length > 0 ? waiting : entries);
    if (recipients.length === 0)
      throw conflict('no_client', `${company.name} has no client yet. Invite one under People.`);
    return { recipients, mail_is_set_up: platform.mailer.kind === 'smtp' };
  }),

  on('PATCH items/{item_id}/schedule', async ({ platform, caller, params, body }) => {
    const { item, company } = await itemFor(platform, caller, { id: params.item_id });
    return presentItem(platform, company, await reschedule(platform, item, body), caller.userId);
  }),

  on('PATCH items/{item_id}/plan', async ({ platform, caller, params, body }) => {
    const { item, company } = await itemFor(platform, caller, { id: params.item_id });
    return presentItem(platform, company, await plan(platform, item, body.planned_for), caller.userId);
  }),

  on('POST items/{item_id}/accept-findings', async ({ platform, caller, params, body }) => {
    const { item, company } = await itemFor(platform, caller, { id: params.item_id });
    const accepted = await changeQueued(platform, item, async (current) => {
      const seen = (await openFindings(platform, company, current)).filter(({ key }) => body.keys.includes(key));
      await acceptFindings(platform, current, seen, caller.userId);
    });
    return presentItem(platform, company, accepted, caller.userId);
  }),

  on('POST items/{item_id}/approve', (call) => judge(call, { ...call.body, kind: 'approved' })),

  on('POST items/approve', ({ platform, caller, body }) => approveSeveral(platform, caller, body.items)),

  on('POST items/{item_id}/read', async ({ platform, caller, params, body }) => {
    const { item } = await itemFor(platform, caller, { id: params.item_id });
    checkVersion(item, body.version);
    await recordReading(platform, item, caller.userId);
  }),

  on('GET items/{item_id}/changes', async ({ platform, caller, params }) => ({
    changes: await changesFor(platform, await itemFor(platform, caller, { id: params.item_id }), caller.userId),
  })),

  on('GET items/changed', async ({ platform, caller, query }) => ({
    item_ids: await changedSinceRead(platform, caller, query.item_ids),
  })),

  on('POST items/{item_id}/request-changes', async (call) => {
    await throttle(call.platform, RATES.mailsFromNetwork, `notes ${call.caller.userId}`);
    return judge(call, { ...call.body, kind: 'changes_requested' });
  }),

  on('GET items/{item_id}/decisions', async ({ platform, caller, params }) => {
    const { item } = await itemFor(platform, caller, { id: params.item_id });
    const items = await listDecisions(platform, item.id);
    return { items, total_count: items.length };
  }),
];
