import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { ZipFile } from 'yazl';
import { type Download, defineDownload } from '../../../http/downloads.ts';
import { conflict } from '../../../http/errors.ts';
import { installPath } from '../../../platform/install-path.ts';
import { inLanguage, t } from '../../../platform/languages/current.ts';
import type { Platform } from '../../../platform/platform.ts';
import { companyOf } from '../../companies/index.ts';
import type { SiteRow } from '../tables.ts';
import { chosenSite } from './choose.ts';

const FOLDER = installPath('plugin/wordpress');

export async function requireWordPressSite(platform: Platform, companyId: string): Promise<SiteRow> {
  const site = await chosenSite(platform, companyId);
  if (site?.kind !== 'wordpress') throw conflict('not_wordpress', 'Choose WordPress and its address first.');
  return site;
}

/** What the plugin says to visitors when the server gives it no page. */
const ownNotices = (): Record<string, string> => ({
  gone_title: t('This page is not here'),
  gone_text: t('It may have been taken down.'),
  outage_title: t('This page will be back soon'),
  outage_text: t('Please try again in a minute.'),
});

/** The plugin with its settings inside. They hold no secret. */
export const wordPressPlugin: Download<{ companyId: string }> = defineDownload(
  'wordpress-plugin',
  async (platform, claims) => {
    const company = await companyOf(platform, claims);
    const { url } = await requireWordPressSite(platform, company.id);
    const notices = inLanguage(company.language, ownNotices);
    const settings = { server: platform.config.streamUrl, company: company.slug, home: url, ...notices };

    const zip = new ZipFile();
    for (const name of await readdir(FOLDER)) zip.addFile(join(FOLDER, name), `tributary/${name}`);
    zip.addBuffer(Buffer.from(`${JSON.stringify(settings, null, 2)}\n`), 'tributary/settings.json');
    zip.end();
    return { filename: 'tributary.zip', type: 'application/zip', stream: zip.outputStream as Readable };
  },
);
