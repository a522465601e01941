// The cases are in other files, so that one worker runs them all and launches each browser once.
import { afterAll, beforeAll, beforeEach, describe } from 'vitest';
import { hostSite } from '../../support/browser/browser.ts';
import { startChromium } from '../../support/browser/engines/chromium.ts';
import type { Engine } from '../../support/browser/engines/driver.ts';
import { startFirefox } from '../../support/browser/engines/firefox.ts';
import { tabOf, WATCHER } from '../../support/browser/engines/tab.ts';
import { startWebKit } from '../../support/browser/engines/webkit.ts';
import { hasEngine } from '../../support/services/programs.ts';
import { hostCases } from './hosts.ts';
import { visitorCases } from './visitors.ts';

/**
 * On a busy machine WebKit can die as it starts, and its driver can leave a command unanswered. Each gets one more try,
 * in a new browser. A fault of ours does not, since every step gives up before the case's own time limit.
 */
const AGAIN_AFTER_A_HANG = { timeout: 90_000, retry: { count: 1, condition: /^Test timed out/ } };

const ENGINES = [
  { name: 'Chromium', start: startChromium, isInstalled: true },
  { name: 'Firefox', start: startFirefox, isInstalled: hasEngine('Firefox') },
  {
    name: 'WebKit',
    start: () => startWebKit().catch(startWebKit),
    isInstalled: hasEngine('WebKit'),
    options: AGAIN_AFTER_A_HANG,
  },
];

for (const { name, start, isInstalled, options = {} } of ENGINES) {
  describe.runIf(isInstalled)(name, options, () => {
    let engine: Engine;
    beforeAll(async () => {
      engine = await start();
    });
    beforeEach(async ({ task }) => {
      if (!task.result?.retryCount) return;
      await engine.close();
      engine = await start();
    });
    afterAll(() => engine?.close());

    /** Opens a page of another site. Each has an origin, and so a storage, of its own. */
    async function visit(body, { path = '/', size = [1280, 900], head = '', before, ...site } = {}) {
      const tab = tabOf(await engine.open());
      const origin = await hostSite(body, { ...site, head: WATCHER + head });
      await before?.(origin);
      await tab.resize(...size);
      await tab.goto(origin + path);
      return { tab, origin };
    }

    hostCases(visit);
    visitorCases(visit);
  });
}
