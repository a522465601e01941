import { findAll, parseHtml } from '../../../../api/html.ts';
import { newId } from '../../../platform/ids.ts';
import { clip } from '../../../platform/text/words.ts';
import { type Changes, everyPage, type ItemRow, templatePages } from '../../content/index.ts';
import { GenerationFailure } from '../model/failure.ts';
import { generationsLeft } from '../usage.ts';
import { PAGE_SECTIONS } from '../writing/outline-shapes.ts';
import { headings, isUnwritten, note, wishNote } from '../writing/outlines.ts';
import { bulleted } from '../writing/prompts.ts';
import { quoted, write, writeBody } from '../writing/write.ts';
import { basisOf, findPage, itemOf, offerEdit } from './edits.ts';
import type { Save, Task, TaskOf, Work } from './task.ts';
import { checkOutlineFits } from './text.ts';

const MOST_PLANNED_PAGES = 10;

export function pageTasks(guide: ItemRow, wishes?: string, onlyUnwritten = false): Task[] {
  return everyPage(guide.pages)
    .filter(({ content }) => !onlyUnwritten || isUnwritten(content))
    .map(({ address }) => ({ do: 'page', address, wishes, basis: basisOf(guide, address) }));
}

/** Gives a guide without pages some, each holding its brief until it is written. */
export async function planGuide(work: Work, { basis, wishes }: TaskOf<'plan-guide'>): Promise<Save> {
  const { platform, company, run } = work;
  const guide = await itemOf(work);
  if (!run.usesModel) {
    checkOutlineFits(guide, '');
    return () =>
      offerEdit(work, basis, { target: 'pages', changes: { pages: templatePages(company.language), isOutline: true } });
  }
  const plan = await write(work, 'plan-guide', { title: guide.title, description: guide.description, wishes });
  return async () => {
    const affordable = run.total + (await generationsLeft(platform, company));
    const pages = plan.pages
      .slice(0, Math.min(MOST_PLANNED_PAGES, affordable))
      .map(({ title, brief }) => ({ page_id: newId(), title, content: note(brief), sub_pages: [] }));
    const changes = { pages, isOutline: guide.status === 'pool' };
    const result = await offerEdit(work, basis, { target: 'pages', changes });
    return result.held ? result : { next: pageTasks(await itemOf(work), wishes) };
  };
}

export async function writePage(work: Work, { address, basis, wishes }: TaskOf<'page'>): Promise<Save> {
  const guide = await itemOf(work);
  const page = findPage(guide, address);
  if (!page) throw new GenerationFailure('page_deleted');
  const offer = (changes: Changes): ReturnType<Save> => offerEdit(work, basis, { target: address, changes });

  if (!work.run.usesModel) {
    checkOutlineFits(guide, page.content);
    const sections = findAll(parseHtml(page.content), 'h2').length > 0 ? '' : headings(PAGE_SECTIONS);
    const content = (wishes ? wishNote(wishes) : '') + page.content + sections;
    return () => offer({ content, isOutline: true });
  }
  const { content } = await writeBody(work, 'write-guide-page', {
    guide: guide.title,
    description: guide.description,
    pages: clip(bulleted(everyPage(guide.pages).map(({ title }) => title)), 2000),
    title: page.title,
    existing: quoted(page.content),
    wishes,
  });
  return () => offer({ content });
}
