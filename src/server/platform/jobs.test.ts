import { expect, onTestFinished, test } from 'vitest';
import { clock } from '../../../tests/support/clock.ts';
import { newInstall } from '../../../tests/support/server.ts';
import { defineJob, worker } from './jobs.ts';
import { openPlatform } from './platform.ts';
import { readSettings } from './settings.ts';

test('a job exists only if its transaction commits, and is tried again when it fails', async () => {
  const platform = await openPlatform(readSettings(await newInstall()), 0, clock);
  onTestFinished(() => platform.close());
  const job = defineJob('test.job', { retryDelay: 0, retryBackoff: false });
  const runs = [];
  const failsOnce = worker(job, async (_platform, { name }) => {
    if (runs.push(name) === 1) throw new Error('Not yet');
  });
  await platform.jobs.start(platform, [failsOnce]);

  const rolledBack = platform.transaction(async () => {
    await platform.jobs.enqueue(job, { name: 'rolled back' });
    throw new Error('Changed my mind');
  });
  await expect(rolledBack).rejects.toThrow('Changed my mind');
  await platform.transaction(() => platform.jobs.enqueue(job, { name: 'committed' }));

  await expect.poll(() => runs).toEqual(['committed', 'committed']);
});
