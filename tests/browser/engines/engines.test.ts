// The cases are in other files, so that one worker runs them all and launches each browser once.
import { afterAll, beforeAll, describe } from 'vitest';
import { hostSite } from '../../support/browser/browser.ts';
import { startChromium } from '../../support/browser/engines/chromium.ts';
import type { Engine } from '../../support/browser/engines/driver.ts';
import { startFirefox } from '../../support/browser/engines/firefox.ts';
import { tabOf, WATCHER } from '../../support/browser/engines/tab.ts';
import { startWebKit } from '../../support/browser/engines/webkit.ts';
import { hasEngine } from '../../support/services/programs.ts';
import { hostCases } from './hosts.ts';
import { visitorCases } from './visitors.ts';

const ENGINES = [
  { name: 'Chromium', start: startChromium, isInstalled: true },
  { name: 'Firefox', start: startFirefox, isInstalled: hasEngine('Firefox') },
  { name: 'WebKit', start: startWebKit, isInstalled: hasEngine('WebKit') },
];

for (const { name, start, isInstalled } of ENGINES) {
  describe.runIf(isInstalled)(name, () => {
    let engine: Engine;
    beforeAll(async () => {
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
