import { readFile } from 'node:fs/promises';
import { marked } from 'marked';
import type { ItemFields } from '../../../api/contract/item.ts';
import { installPath } from '../../platform/install-path.ts';

type Pages = NonNullable<ItemFields['pages']>;

/**
 * A sample's file holds its title as a top heading, then its description as a paragraph, then its body. Each further
 * top heading starts a guide's page, or a sub-page if it reads `Page / Sub-page`.
 */
export async function readSampleText(path: string): Promise<ItemFields & { title: string }> {
  const markdown = await readFile(installPath(`assets/sample/${path}.md`), 'utf8');
  const [[title = '', description, ...body] = [], ...parts] = markdown
    .split(/^# /m)
    .slice(1)
    .map((part) => part.split(/(?:\r?\n){2}/));

  const pages: Pages = [];
  for (const [heading = '', ...paragraphs] of parts) {
    const content = htmlOf(paragraphs);
    const [, subTitle] = heading.split(' / ');
    if (subTitle) pages.at(-1)?.sub_pages.push({ title: subTitle, content });
    else pages.push({ title: heading, content, sub_pages: [] });
  }
  return { title, description, content: htmlOf(body), pages };
}

function htmlOf(paragraphs: string[]): string {
  return marked.parse(paragraphs.join('\n\n'), { async: false });
}
