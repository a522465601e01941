import { scratchFolder } from '../../run/scratch.ts';
import { enginePrograms } from '../../services/programs.ts';
import type { Engine } from './driver.ts';
import { driverOf, startSession } from './webdriver.ts';

/** Whatever would call another machine. */
const SWITCHED_OFF = [
  'app.normandy.enabled',
  'app.update.auto',
  'browser.newtabpage.enabled',
  'browser.region.update.enabled',
  'browser.safebrowsing.blockedURIs.enabled',
  'browser.safebrowsing.downloads.enabled',
  'browser.safebrowsing.malware.enabled',
  'browser.safebrowsing.phishing.enabled',
  'browser.search.update',
  'datareporting.healthreport.uploadEnabled',
  'datareporting.policy.dataSubmissionEnabled',
  'datareporting.usage.uploadEnabled',
  'dom.push.connection.enabled',
  'extensions.getAddons.cache.enabled',
  'extensions.systemAddon.update.enabled',
  'extensions.update.enabled',
  'media.gmp-manager.updateEnabled',
  'network.captive-portal-service.enabled',
  'network.connectivity-service.enabled',
  'network.proxy.allow_bypass',
  'network.proxy.failover_direct',
  'toolkit.telemetry.unified',
];
const BLOCK_THIRD_PARTY_COOKIES = 1;

export async function startFirefox(): Promise<Engine> {
  const { firefox, geckodriver } = enginePrograms().Firefox;
  const prefs = {
    ...Object.fromEntries(SWITCHED_OFF.map((name) => [name, false])),
    'browser.region.network.url': '',
    'services.settings.server': 'data:,#remote-settings-dummy/v1',
    'network.trr.mode': 5,
    'network.dns.disablePrefetch': true,
    'network.cookie.cookieBehavior': BLOCK_THIRD_PARTY_COOKIES,
    // A download is saved, and not shown in a tab or a panel that takes the focus.
    'pdfjs.disabled': true,
    'browser.download.alwaysOpenPanel': false,
    'browser.download.folderList': 2,
    'browser.download.dir': scratchFolder(),
  };
  const { session, close } = await startSession(
    geckodriver,
    ['--websocket-port=0'],
    {
      browserName: 'firefox',
      webSocketUrl: true,
      'moz:firefoxOptions': { binary: firefox, args: ['-headless'], prefs },
    },
    // Without this, a release build ignores `services.settings.server`.
    { MOZ_REMOTE_SETTINGS_DEVTOOLS: '1' },
  );
  const [bidi, context] = [await session.getBidi(), await session.getWindowHandle()];
  // The window itself cannot be as narrow as a phone.
  const resize = (width, height) =>
    bidi.send({ method: 'browsingContext.setViewport', params: { context, viewport: { width, height } } });
  return { open: async () => driverOf(session, resize), close };
}
