import { escapeHtml, mapImageTags } from '../../../../api/html.ts';
import { companyFolder } from '../../../platform/files/stored-image.ts';
import type { Platform } from '../../../platform/platform.ts';
import { firstCharacters } from '../../../platform/text/words.ts';
import type { Company } from '../../companies/index.ts';

/** Inline, so that a page that is copied elsewhere still reads well. */
const STYLE = `body{max-width:44rem;margin:2rem auto;padding:0 1rem;color:#161c1f;font:17px/1.6 system-ui,sans-serif;overflow-wrap:anywhere}
h1,h2,h3{line-height:1.25}a{color:#0b6b76}img{max-width:100%;height:auto}figure{margin:1.5rem 0}pre{overflow:auto}
dl{display:grid;grid-template-columns:minmax(0,1fr) minmax(0,2fr);gap:.3rem 1rem;font-size:15px}dd{margin:0;white-space:pre-line}
dt,small,figcaption{color:#566168}li{margin:.3rem 0}table{border-collapse:collapse}td,th{padding:.3rem .6rem;border:1px solid #ccd2d6}`;

const MAX_NAME_LENGTH = 40;

/** The start of an HTML page. Browsers need no closing tags, so a long body can be streamed after it. */
export function pageStart(title: string): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>${escapeHtml(title)}</title>
<style>${STYLE}</style>
<h1>${escapeHtml(title)}</h1>
`;
}

/** Leaves out the facts that are empty. */
export function factList(facts: [label: string, value: string | null | undefined][]): string {
  const rows = facts.map(([label, value]) => (value ? `<dt>${escapeHtml(label)}<dd>${escapeHtml(value)}\n` : ''));
  return `<dl>\n${rows.join('')}</dl>`;
}

export function link(path: string, label: string): string {
  return `<a href="${escapeHtml(encodeURI(path))}">${escapeHtml(label)}</a>`;
}

/** Short enough for any file system, and with its id never a name that Windows reserves, such as `con`. */
export function fileName(slug: string, id: string): string {
  return `${firstCharacters(slug, MAX_NAME_LENGTH).replace(/-$/, '')}-${id.slice(0, 8)}`;
}

/** Where a stored file of the company lies in the archive. */
export function archivePath({ id }: Company, stored: string): string {
  return stored.slice(`${companyFolder(id)}/`.length);
}

/**
 * For a page in one of the archive's folders: the company's images come from the archive. One that was pasted from
 * another company's item is not in it, and keeps its address on the server. What a mail shows is stored as WebP.
 */
export function withOwnImages({ config }: Platform, company: Company, html: string): string {
  const ownFiles = new RegExp(`^(?:https?://[^/]+)?/files/${companyFolder(company.id)}/`);
  return mapImageTags(html, ({ src = '', ...rest }) => ({
    src: src
      .replace(/(\/files\/.*\/images\/(company|bodies)\/\w+\/\d+)\.(png|jpg)$/, '$1.webp')
      .replace(ownFiles, '../')
      .replace(/^\/files\//, `${config.streamUrl}/files/`),
    ...rest,
  }));
}
