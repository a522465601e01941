import { z } from 'zod';
import { settingOfEach } from '../networks.ts';
import { timeOfEach } from '../post-times.ts';

const timeOfDay = z.iso.time({ precision: -1, error: 'Enter a time such as 09:00.' });
const dailyLimit = z.int().min(0).max(100).describe('Most automatic releases a day; 0 is off');

/** What a queue request may carry. */
export const queueLimits = z.object({
  stream_limit: dailyLimit,
  ...settingOfEach('limitSetting', dailyLimit),
  send_1_day_before: z.boolean(),
  send_2_days_before: z.boolean(),
  ...settingOfEach('stopSetting', z.boolean()),
});

export const streamingSettings = queueLimits
  .extend({
    release_time: timeOfDay.describe('In the company’s zone'),
    ...timeOfEach(timeOfDay.nullable().describe('When released items go to this network. Null: as they are released')),
    weekdays: z.array(z.int().min(1).max(7)).min(1, 'Choose at least one day.').max(7).describe('1 is Monday'),
    paused: z.boolean().describe('Holds the whole queue, pinned items too'),
    approval_required: z.boolean().describe('Follows the intake’s workflow answer until it is set'),
  })
  .meta({ id: 'StreamingSettings' });

export const waitingFor = z
  .enum(['approval', 'changes', 'findings', 'held', 'paused', 'off', 'hidden', 'too_late'])
  .describe(
    '`changes`: the client asked for some. `findings`: a check found something that nobody has accepted. `off`: `stream_limit` is 0. `too_late`: the event starts first, or the offer ends',
  );

export const queueState = z
  .object({
    position: z.int().describe('From 1'),
    is_last: z.boolean(),
    pinned_at: z.string().nullable(),
    missed_pin: z.boolean().describe('Its pin passed while it could not go, so it takes the next release time'),
    held: z.boolean(),
    waiting_for: waitingFor.nullable().describe('Why `release_at` is null'),
    release_at_if_approved: z.string().nullable().describe('When it would go if everything queued were approved now'),
  })
  .meta({ id: 'QueueState' });

export const approval = z
  .enum(['not_needed', 'needed', 'approved', 'changes_requested'])
  .describe('Of the current version');

export type StreamingSettings = z.output<typeof streamingSettings>;
export type WaitingFor = z.output<typeof waitingFor>;
export type QueueState = z.output<typeof queueState>;
export type Approval = z.output<typeof approval>;
