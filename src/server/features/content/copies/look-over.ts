import { hasTrait } from '../../../../api/content-types.ts';
import { distinct } from '../../../../api/lists.ts';
import { firstCharacters } from '../../../platform/text/words.ts';
import type { Company } from '../../companies/index.ts';
import { everyPage } from '../guides/pages.ts';
import type { Changes } from '../items/write.ts';
import type { ItemRow } from '../tables.ts';
import type { Detached } from './detach.ts';
import { phoneEnding, type Traces } from './traces.ts';

const MOST_QUOTED = 5;

function quoted(texts: string[]): string {
  const all = distinct(texts.map((text) => text.trim()));
  const shown = all.slice(0, MOST_QUOTED).map((text) => `“${firstCharacters(text, 60)}”`);
  return new Intl.ListFormat('en').format(
    all.length > shown.length ? [...shown, `${all.length - shown.length} more`] : shown,
  );
}

const plain = (text: string): string =>
  ` ${text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim()} `;

/** The company's names and details that `text` still holds. They are left in, since only a writer can reword it. */
function mentionsIn(text: string, { name, profile }: Company, traces: Traces): string[] {
  const contact = [profile.client_first_name, profile.client_last_name];
  const details = [
    name,
    profile.business_alias,
    contact.every(Boolean) && contact.join(' '),
    profile.client_address_street,
    profile.client_address_city,
    ...traces.emails,
    ...traces.hosts,
  ];
  const words = plain(text);
  const numbers = text.match(/[+(]?\d[\d ().-]{5,20}\d/g) ?? [];
  return [
    ...details.flatMap((detail) => (detail && words.includes(plain(detail)) ? detail : [])),
    ...numbers.filter((number) => traces.phones.includes(phoneEnding(number))),
  ];
}

/** What whoever copied `item` should look at before the copy goes out. */
export function lookOver(item: ItemRow, source: Company, copy: Changes, detached: Detached, traces: Traces): string[] {
  const { title, description, imageDescription, searchTitle, searchDescription, terms, type } = item;
  const pageTitles = everyPage(item.pages).map((page) => page.title);
  const text = [
    title,
    description,
    imageDescription,
    searchTitle,
    searchDescription,
    terms,
    item.file?.name,
    ...pageTitles,
    detached.words,
  ];
  const mentions = mentionsIn(text.join('\n'), source, traces);
  const lostServices = item.services.filter(
    (own) => !copy.services?.some((kept) => kept.toLowerCase() === own.toLowerCase()),
  );
  const hasFiles = copy.image || copy.file || JSON.stringify(detached.body).includes('<img');
  const notes = [
    mentions.length > 0 && `The text still mentions ${quoted(mentions)}. Reword it.`,
    detached.unlinked.length > 0 && `Links that led to ${source.name} were taken off: ${quoted(detached.unlinked)}.`,
    detached.forms > 0 && 'Its own forms were replaced with the standard one.',
    (detached.lostImages > 0 || (item.image && !copy.image)) &&
      `An image was left out, since it is on the website of ${source.name} or no longer on file.`,
    item.file && !copy.file && 'The PDF was left out, since it is no longer on file.',
    hasFiles &&
      `${copy.file ? 'The PDF and any images are' : 'The images are'} unchanged. Check that they may be used, and do not show ${source.name}.`,
    hasTrait(type, 'scheduled') &&
      `Check the date, and set the ${hasTrait(type, 'online') ? 'join link' : 'venue'}, the places and any sign-up questions.`,
    hasTrait(type, 'claimable') &&
      `Check the offer’s dates and terms.${item.sharedCode && ' Its code was not copied.'}`,
    lostServices.length > 0 &&
      `It is no longer filed under ${quoted(lostServices)}, which this company does not offer.`,
    item.bylineId && 'It has no author yet.',
    Object.values(item.captions).some(Boolean) && 'Its captions for social networks were not copied.',
    !item.isOutline && 'Search engines tend to show only one of two like texts, so give this one words of its own.',
  ];
  return notes.flatMap((note) => note || []);
}
