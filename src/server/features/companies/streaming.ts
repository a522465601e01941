import { isDeepStrictEqual } from 'node:util';
import { eq, sql } from 'drizzle-orm';
import type { StreamingSettings } from '../../../api/contract/streaming.ts';
import { settingOfEach } from '../../../api/networks.ts';
import { timeOfEach } from '../../../api/post-times.ts';
import { APPROVAL_WORKFLOWS } from '../../../api/profile-choices.ts';
import { type Database, only } from '../../platform/database/database.ts';
import { recordEvent } from '../../platform/events/events.ts';
import type { Platform } from '../../platform/platform.ts';
import { visibleTypes } from './appearance.ts';
import { avoidedOf } from './avoided.ts';
import { changeContentOf } from './commands.ts';
import { companyChanged } from './events.ts';
import { type Company, companies } from './tables.ts';

export function streamingOf({ streaming, profile }: Company): StreamingSettings {
  return {
    stream_limit: 1,
    ...settingOfEach('limitSetting', 1),
    send_1_day_before: false,
    send_2_days_before: false,
    ...settingOfEach('stopSetting', false),
    release_time: '09:00',
    ...timeOfEach(null),
    weekdays: [1, 2, 3, 4, 5, 6, 7],
    paused: false,
    approval_required: profile.approval_publishing_workflow?.includes(APPROVAL_WORKFLOWS.client) ?? false,
    ...streaming,
  };
}

/** What decides when items go. */
function scheduleOf(company: Company): object {
  const { stream_limit, release_time, weekdays, paused, approval_required } = streamingOf(company);
  const [types, avoided] = [visibleTypes(company), avoidedOf(company)];
  return { stream_limit, release_time, weekdays, paused, approval_required, types, avoided, zone: company.timeZone };
}

/** A new schedule starts with its next release time, so that saving a setting never publishes on the spot. */
export function scheduleStamp(before: Company, after: Company, now: Date): Partial<Company> {
  return isDeepStrictEqual(scheduleOf(before), scheduleOf(after)) ? {} : { scheduleChangedAt: now };
}

export function changeStreaming(
  platform: Platform,
  companyId: string,
  changes: Partial<StreamingSettings>,
): Promise<Company> {
  return changeContentOf(platform, companyId, async (company) => {
    const streaming = { ...company.streaming, ...changes };
    const values = { streaming, ...scheduleStamp(company, { ...company, streaming }, platform.clock.now()) };
    if (!isDeepStrictEqual(streaming, company.streaming))
      await recordEvent(platform, companyChanged, { companyId }, {});
    return only(await platform.db.update(companies).set(values).where(eq(companies.id, companyId)).returning());
  });
}

export async function pauseAllQueues({ db }: Database): Promise<void> {
  await db.update(companies).set({ streaming: sql`${companies.streaming} || '{"paused": true}'` });
}
