import { readFileSync } from 'node:fs';
import { isLiteralElement, parse } from '@formatjs/icu-messageformat-parser';
import { printAST } from '@formatjs/icu-messageformat-parser/printer.js';
import { catalogues } from '../../../src/server/platform/languages/catalogues.ts';

/** Greek's tag, so that dates and lists, which no message holds, come out in other letters too. */
export const MADE_UP = 'el';

const LETTERS = 'αβψδεφγηιξκλμνοπϙρστθωςχυζ';

/** The text without a Latin letter. Tests write their own titles and names in it, too. */
export function madeUp(text: string): string {
  return text.replace(/[a-z]/gi, (letter) => {
    const greek = LETTERS[letter.toLowerCase().charCodeAt(0) - 97];
    return letter < 'a' ? greek.toUpperCase() : greek;
  });
}

/** Changes only a message's own words, and not the names of its values, tags and branches. */
function translated(message: string): string {
  const visit = (elements) => {
    for (const element of elements) {
      if (isLiteralElement(element)) element.value = madeUp(element.value);
      visit(element.children ?? Object.values(element.options ?? {}).flatMap(({ value }) => value));
    }
    return elements;
  };
  return printAST(visit(parse(message)));
}

/** Gives every server of this process a language that has each message, in letters that tell it from English. */
export function addMadeUpLanguage(): string {
  if (catalogues.has(MADE_UP)) return MADE_UP;
  const sections = Object.entries(JSON.parse(readFileSync('languages/es.json', 'utf8')));
  const catalogue = sections.map(([name, messages]) => [
    name,
    Object.fromEntries(Object.keys(messages).map((message) => [message, translated(message)])),
  ]);
  catalogues.set(MADE_UP, () => Object.fromEntries(catalogue));
  return MADE_UP;
}

/** Addresses, codes and other companies' names are the same in every language. */
const UNIVERSAL =
  /\S+@\S+|(https?|mailto|tel):\S+|\S+\.(example|com|pdf|csv|ics)\S*|\{\{.*?\}\}|\b(Facebook|Instagram|LinkedIn|Google( Business Profile)?|Apple|YouTube|Vimeo|UTC|GMT|PDF|CSV)\b/g;

/** The words of a text that are still in Latin letters. */
export function untranslatedIn(text: string): string[] {
  return text.replace(UNIVERSAL, ' ').match(/[A-Za-z]{2,}(?: [A-Za-z’]+)*/g) ?? [];
}
