import { DateTime } from 'luxon';
import { CONTENT_TYPES } from '../../../../api/content-types.ts';
import type { ItemRow } from '../../content/tables.ts';
import type { Changes } from '../../content/write.ts';
import { GenerationFailure } from '../model/failure.ts';
import { htmlOf } from '../writing/answers.ts';
import { EVENT_SECTIONS, REPORT_SECTIONS } from '../writing/outline-shapes.ts';
import { articleSections, isUnwritten, outlineOf } from '../writing/outlines.ts';
import { knownServices, quoted, write } from '../writing/write.ts';
import { itemOf, offerEdit } from './edits.ts';
import type { Save, TaskOf, Work } from './task.ts';

/** The body of an article, event, webinar or report. */
export async function rewriteText(work: Work, { basis, wishes }: TaskOf<'text'>): Promise<Save> {
  const item = await itemOf(work);
  const written = item.type === 'articles' ? writtenArticle : writtenBody;
  const changes = work.run.usesModel
    ? { ...(await written(work, item, wishes)), isOutline: false }
    : outlined(work, item, wishes);
  return () => offerEdit(work, basis, { target: 'text', changes });
}

async function writtenArticle(work: Work, item: ItemRow, wishes?: string): Promise<Changes> {
  const { title, description, body, captions, services } = await write(work, 'write-article', {
    title: item.title,
    angle: item.description,
    service: item.services.join('; '),
    existing: quoted(item.content),
    wishes,
  });
  const tags = item.services.length === 0 && { services: knownServices(work.company, services) };
  return { title, description, captions, content: htmlOf(body, work.platform.config), ...tags };
}

/** The title and summary of an event or report are a person's, and stay. */
async function writtenBody(work: Work, item: ItemRow, wishes?: string): Promise<Changes> {
  const zone = item.timeZone ?? work.company.timeZone;
  const start =
    item.startsAt &&
    DateTime.fromJSDate(item.startsAt, { zone }).setLocale('en').toLocaleString(DateTime.DATETIME_HUGE);
  const { description, body, captions } = await write(work, item.type === 'reports' ? 'write-report' : 'write-event', {
    type: CONTENT_TYPES[item.type].singular.toLowerCase(),
    title: item.title,
    description: item.description,
    start: start ?? undefined,
    venue: item.venue,
    existing: quoted(item.content),
    wishes,
  });
  return { description: item.description || description, captions, content: htmlOf(body, work.platform.config) };
}

function outlined({ company }: Work, item: ItemRow, wishes?: string): Changes {
  checkOutlineFits(item, item.content);
  const ofOthers = item.type === 'reports' ? REPORT_SECTIONS : EVENT_SECTIONS;
  const sections = item.type === 'articles' ? articleSections() : ofOthers;
  return { content: outlineOf(company, sections, wishes || item.description), isOutline: true };
}

/** An outline goes only where nothing is written, and never before a client or a visitor. */
export function checkOutlineFits(item: ItemRow, replaced: string): void {
  if (!isUnwritten(replaced)) throw new GenerationFailure('no_model');
  if (item.status === 'queue' || item.status === 'stream') throw new GenerationFailure('not_in_pool');
}
