import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromiumPath, hasEngine, pgbouncerPath, postgresAvailable, seaweedPath } from '../services/programs.ts';

/** Gives the run a scratch folder, and ends it by naming the tests that this machine could not run. */
export default function setup() {
  // Every project inherits this file; the first to run it does the work.
  if (process.env.TEST_SCRATCH) return;
  const skipped = [
    !chromiumPath() && 'Skipped the browser tests: install Chromium (apt install chromium), or set CHROMIUM_PATH.',
    !hasEngine('Firefox') &&
      'Skipped the tests in Firefox: install it (apt install firefox-esr) and geckodriver (on the PATH, or GECKODRIVER_PATH).',
    !hasEngine('WebKit') && 'Skipped the tests in WebKit: install it (apt install webkit2gtk-driver xvfb).',
    !postgresAvailable() &&
      'Skipped the server tests on PostgreSQL: install it (apt install postgresql), or set TEST_DATABASE_URL.',
    !(postgresAvailable() && seaweedPath()) &&
      'Skipped the cluster, crash and backup tests: they need PostgreSQL and SeaweedFS (weed on the PATH, or SEAWEEDFS_PATH).',
    !pgbouncerPath() && 'Skipped the test behind a pooler: install PgBouncer (apt install pgbouncer).',
  ].filter(Boolean);
  if (skipped.length > 0 && process.env.NO_SKIPS) throw new Error(`NO_SKIPS is set. ${skipped.join(' ')}`);

  const scratch = mkdtempSync(join(tmpdir(), 'tributary-test-'));
  process.env.TEST_SCRATCH = scratch;
  // Not in the teardown: the servers that tests share are still running then.
  process.once('exit', () => rmSync(scratch, { recursive: true, force: true, maxRetries: 5 }));
  return () => {
    for (const line of skipped) console.warn(line);
  };
}
