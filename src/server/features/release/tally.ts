import type { ChannelTally, QueueTally } from '../../../api/contract/release.ts';
import type { Platform } from '../../platform/platform.ts';
import { streamingOf } from '../companies/streaming.ts';
import { daysUntil } from '../content/queue/plan.ts';
import type { Queue } from '../content/queue/read-queue.ts';

export async function tallyOf(platform: Platform, { company, entries, releasedToday }: Queue): Promise<QueueTally> {
  const settings = streamingOf(company);
  const planned = entries.flatMap(({ planned }) => (planned.at ? planned : []));
  const last = planned.map(({ at }) => at).sort((a, b) => b.getTime() - a.getTime())[0];

  const stream: ChannelTally = {
    channel: 'stream',
    ...allowance(settings.stream_limit, settings.paused, releasedToday),
    queued: entries.length,
  };
  return {
    channels: [stream],
    days_left: last ? daysUntil(last, platform.clock.now(), company.timeZone) + 1 : 0,
    last_release_at: last?.toISOString() ?? null,
    awaiting_approval: entries.filter((entry) => entry.planned.waitingFor === 'approval').length,
  };
}

function allowance(limit: number, isPaused: boolean, used: number): Omit<ChannelTally, 'channel' | 'queued'> {
  const state = limit === 0 ? 'off' : isPaused ? 'paused' : 'on';
  return { state, limit, released_today: used, left_today: state === 'on' ? Math.max(0, limit - used) : 0 };
}
