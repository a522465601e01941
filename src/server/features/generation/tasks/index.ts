import { makeDraft, planArticles } from './drafts.ts';
import { planGuide, writePage } from './guides.ts';
import { makeCover, makeHero } from './images.ts';
import type { Save, Task, TaskOf, Work } from './task.ts';
import { rewriteText } from './text.ts';

const PERFORMERS: { [Name in Task['do']]: (work: Work, task: TaskOf<Name>) => Promise<Save> } = {
  'plan-articles': planArticles,
  draft: makeDraft,
  text: rewriteText,
  'plan-guide': planGuide,
  page: writePage,
  image: makeCover,
  hero: makeHero,
};

export function perform<Name extends Task['do']>(work: Work, task: TaskOf<Name> & { do: Name }): Promise<Save> {
  return PERFORMERS[task.do](work, task);
}
