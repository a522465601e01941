import { hasTrait } from '../../../../api/content-types.ts';
import { imageSources } from '../../../../api/html.ts';
import { msg } from '../../../../api/messages.ts';
import type { Rules } from '../../companies/index.ts';
import { textOf } from '../bodies/clean.ts';
import type { ItemRow } from '../tables.ts';
import { type Found, type Passage, passagesOf } from './passages.ts';
import { avoidedBy, findAvoided, findPlaceholders } from './wording.ts';

const MOST_OF_A_KIND = 20;

const NO_DOWNLOAD: Found = {
  kind: 'no_download',
  message: msg('There is nothing to download: the report has no PDF and no body'),
  field: 'content',
  place: 'Body',
  before: '',
  quote: '',
  after: '',
};

export function checkItem({ item, ...rules }: Rules & { item: ItemRow }): Found[] {
  const [passages, avoided] = [passagesOf(item), avoidedBy(rules)];
  return [
    ...firstFindings(passages, (passage) => findAvoided(passage, avoided, rules.language)),
    // An outline is labelled as one, and is all placeholders.
    ...(item.isOutline ? [] : firstFindings(passages, (passage) => findPlaceholders(passage, rules.marks))),
    ...(isEmptyReport(item) ? [NO_DOWNLOAD] : []),
  ];
}

function isEmptyReport({ type, file, content }: ItemRow): boolean {
  return hasTrait(type, 'file') && !file && !textOf(content) && imageSources(content).length === 0;
}

function firstFindings(passages: Passage[], find: (passage: Passage) => Found[]): Found[] {
  const findings: Found[] = [];
  for (const passage of passages) {
    for (const finding of find(passage)) if (findings.push(finding) === MOST_OF_A_KIND) return findings;
  }
  return findings;
}
