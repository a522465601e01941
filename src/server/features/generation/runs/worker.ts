import { eq } from 'drizzle-orm';
import { SECOND } from '../../../platform/clock.ts';
import { isOutage } from '../../../platform/database/outage.ts';
import { whileRenewing } from '../../../platform/jobs/retries.ts';
import { inLanguage } from '../../../platform/languages/current.ts';
import type { Platform } from '../../../platform/platform.ts';
import { companies, withCompanyLock } from '../../companies/index.ts';
import { GenerationFailure } from '../model/failure.ts';
import { runs, type Step } from '../tables.ts';
import { perform } from '../tasks/index.ts';
import type { Work } from '../tasks/task.ts';
import { recordUsage } from '../usage.ts';
import { settleFailure, settleResult, updateProgress } from './settle.ts';
import { claimStep, renewClaim, stepJob } from './steps.ts';

const HEARTBEAT = 2 * SECOND;
/** Above every failure's retry limit, so only a step whose worker keeps dying reaches it. */
const MOST_ATTEMPTS = 8;

/** Does the next step that is due, if there is one. */
export async function workOneStep(platform: Platform): Promise<void> {
  const step = await claimStep(platform);
  if (!step) return;
  const abandon = new AbortController();
  const renew = (): Promise<unknown> =>
    renewClaim(platform, step).then(
      (isOurs) => isOurs || abandon.abort(),
      // Keep going through a database restart, since the answer is paid for. Saving checks the claim again.
      () => platform.jobs.stopping.aborted && abandon.abort(),
    );
  try {
    await whileRenewing(renew, HEARTBEAT, () => attemptStep(platform, step, abandon.signal));
  } finally {
    await platform.jobs.enqueue(stepJob, {});
  }
}

async function attemptStep(platform: Platform, step: Step, signal: AbortSignal): Promise<void> {
  const [found] = await platform.db
    .select({ run: runs, company: companies })
    .from(runs)
    .innerJoin(companies, eq(companies.id, runs.companyId))
    .where(eq(runs.id, step.runId));
  if (!found) return;
  const tokens = { inputTokens: 0, outputTokens: 0 };
  const work: Work = {
    ...found,
    platform,
    signal,
    onTokens({ inputTokens = 0, outputTokens = 0 }) {
      tokens.inputTokens += inputTokens;
      tokens.outputTokens += outputTokens;
    },
  };

  const settle = (record: () => Promise<void>): Promise<void> =>
    withCompanyLock(platform, step.companyId, async () => {
      if (await platform.db.$count(companies, eq(companies.id, step.companyId))) {
        await recordUsage(platform, work.company, tokens);
      }
      if (!(await renewClaim(platform, step))) return;
      await record();
      await updateProgress(work);
    });

  try {
    if (step.attempts > MOST_ATTEMPTS) throw new GenerationFailure('interrupted');
    const save = await inLanguage(work.company.language, () => perform(work, step.task));
    await settle(async () => settleResult(work, step, await save()));
  } catch (error) {
    // After a database outage the claim expires, and the step is retried.
    if (isOutage(error)) throw error;
    const isExpected = error instanceof GenerationFailure;
    if (!isExpected) platform.log.error({ err: error, run: step.runId }, 'A generation step failed');
    await settle(() => settleFailure(work, step, isExpected ? error : new GenerationFailure('internal')));
  }
}
