import { existsSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';

function find(names: string[], folders: string[] = []): string | undefined {
  const places = [...folders, ...(process.env.PATH ?? '').split(delimiter)];
  return names.flatMap((name) => places.map((folder) => join(folder, name))).find(existsSync);
}

/** The headless shell comes first: the full browser draws a toolbar for every test, even unseen. */
export function chromiumPath(): string | undefined {
  const names = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome', 'Google Chrome'];
  return process.env.CHROMIUM_PATH || find(names, ['/Applications/Google Chrome.app/Contents/MacOS']);
}

/** What the tests in the other two engines need. WebKitGTK has no headless mode, hence the display server. */
export function enginePrograms() {
  return {
    Firefox: {
      firefox: process.env.FIREFOX_PATH || find(['firefox-esr', 'firefox']),
      geckodriver: process.env.GECKODRIVER_PATH || find(['geckodriver']),
    },
    WebKit: { WebKitWebDriver: find(['WebKitWebDriver']), Xvfb: find(['Xvfb']) },
  };
}

export function hasEngine(name: 'Firefox' | 'WebKit'): boolean {
  return Object.values(enginePrograms()[name]).every(Boolean);
}

/** Debian keeps the server's programs off the PATH, in a folder per version. */
export function postgresProgram(name: string): string | undefined {
  const debian = '/usr/lib/postgresql';
  const versions = existsSync(debian) ? readdirSync(debian).sort((a, b) => Number(b) - Number(a)) : [];
  const folders = versions.map((version) => join(debian, version, 'bin'));
  return find([name], folders);
}

export function seaweedPath(): string | undefined {
  return process.env.SEAWEEDFS_PATH || find(['weed']);
}

export function pgbouncerPath(): string | undefined {
  return find(['pgbouncer'], ['/usr/sbin']);
}

export function postgresAvailable(): boolean {
  return Boolean(process.env.TEST_DATABASE_URL || postgresProgram('initdb'));
}

/** The programs that clients' sites run on. WordPress counts only with the two themes that the tests use. */
export function sitePrograms() {
  const wordpress = process.env.WORDPRESS_PATH || '/usr/share/wordpress';
  const hasThemes = ['twentytwentyone', 'twentytwentythree'].every((theme) =>
    existsSync(join(wordpress, 'wp-content/themes', theme)),
  );
  return {
    wordpress: hasThemes ? wordpress : undefined,
    php: find(['php']),
    mariadb: find(['mariadbd'], ['/usr/sbin']),
    nginx: find(['nginx'], ['/usr/sbin']),
    caddy: find(['caddy']),
  };
}
