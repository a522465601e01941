import { defineConfig, type TestProjectInlineConfiguration } from 'vitest/config';
import { precompileMessages } from './scripts/messages/precompile.ts';
import { withoutPolyfills } from './scripts/without-polyfills.ts';
import { chromiumPath, postgresAvailable, seaweedPath, sitePrograms } from './tests/support/services/programs.ts';

const SERVER_TESTS = ['src/server/**/*.test.ts', 'tests/process/*.test.ts'];

const SWEEPS = 'tests/{access,properties}/*.test.ts';
/**
 * The engines share their SQL. With PostgreSQL at hand, the embedded one runs only what depends on its single session,
 * its files or its extensions, unless `BOTH_ENGINES` asks for everything.
 */
const PARTICULAR_TO_EMBEDDED = [
  'src/server/{platform,http}/**/*.test.ts',
  'src/server/features/{sample,system,imports,offboarding,release,content/lists}/**/*.test.ts',
  'src/server/features/**/{reading,sending,never-twice,read-list,plan,upgrade}.test.ts',
  'tests/process/{start,earlier-install,backup-fixture,full-disk}.test.ts',
];
const EMBEDDED_CRASH = 'tests/crash/embedded.test.ts';
const POSTGRES = 'tests/support/services/postgres-cluster.ts';

/** Without isolation, the files of a project share one running server per worker, each test with its own partner. */
function withServer(test: NonNullable<TestProjectInlineConfiguration['test']>): TestProjectInlineConfiguration {
  return { extends: true, test: { isolate: false, setupFiles: 'tests/support/run/each-file.ts', ...test } };
}

const projects: TestProjectInlineConfiguration[] = [
  {
    extends: true,
    plugins: [precompileMessages()],
    test: {
      name: 'unit',
      environment: 'happy-dom',
      include: ['{src/api,src/dashboard,plugin,stories}/**/*.test.{ts,tsx}'],
    },
  },
  withServer({
    name: 'embedded',
    include: [
      EMBEDDED_CRASH,
      ...(postgresAvailable() && !process.env.BOTH_ENGINES ? PARTICULAR_TO_EMBEDDED : [...SERVER_TESTS, SWEEPS]),
    ],
  }),
];
if (postgresAvailable()) {
  // These use no database, or only the embedded one.
  const exclude = [
    'src/server/platform/{images,pdf,database/embedded}/**',
    '**/{plan,read-list,outbound,full-disk}.test.ts',
  ];
  projects.push(withServer({ name: 'postgres', include: [...SERVER_TESTS, SWEEPS], exclude, globalSetup: POSTGRES }));
}
if (postgresAvailable() && seaweedPath()) {
  projects.push(
    withServer({
      name: 'operations',
      include: ['tests/{cluster,crash,operations}/*.test.ts'],
      exclude: [EMBEDDED_CRASH],
      globalSetup: [POSTGRES, 'tests/support/services/s3-server.ts'],
    }),
  );
}
const quickerEngine = postgresAvailable() ? [POSTGRES] : [];
if (chromiumPath()) {
  projects.push(withServer({ name: 'browser', include: ['tests/browser/**/*.test.ts'], globalSetup: quickerEngine }));
}

const missingForSites = Object.entries({ ...sitePrograms(), chromium: chromiumPath() })
  .filter(([, path]) => !path)
  .map(([name]) => name);
if (missingForSites.length === 0) {
  const globalSetup = ['tests/support/services/mariadb.ts', ...quickerEngine];
  projects.push(withServer({ name: 'sites', include: ['tests/sites/*.test.ts'], globalSetup }));
} else {
  const skipped = `Skipped the tests on clients' sites: install ${missingForSites.join(', ')} (see .ci/run).`;
  if (process.env.NO_SKIPS) throw new Error(`NO_SKIPS is set. ${skipped}`);
  console.warn(skipped);
}

export default defineConfig({
  plugins: [withoutPolyfills()],
  test: {
    projects,
    globalSetup: 'tests/support/run/whole-run.ts',
    css: true,
    maxWorkers: 2,
    // Limits that only a hang reaches, even on a busy machine.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 30_000 } },
  },
});
