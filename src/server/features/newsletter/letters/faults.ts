import { invalidField } from '../../../http/errors.ts';
import { t } from '../../../platform/languages/current.ts';
import type { Platform } from '../../../platform/platform.ts';
import type { Company } from '../../companies/index.ts';
import { composeNewsletter, type Letter, liveItems } from '../compose.ts';
import { MAX_MAIL_BYTES, sizeAsSent } from './copies.ts';
import { faultInBody, faultInText } from './merge-tags.ts';
import type { Template } from './template.ts';

export interface Fault {
  field: string;
  message: string;
}

export const refusalOf = ({ field, message }: Fault): Error => invalidField(field, message);

export function tagFaults({ subject, introduction = '', content }: Letter): Fault[] {
  const found = {
    subject: faultInText(subject),
    introduction: faultInText(introduction),
    content: faultInBody(content),
  };
  return Object.entries(found).flatMap(([field, message]) => (message ? { field, message } : []));
}

export async function sizeFaults(platform: Platform, letter: Letter, template: Template): Promise<Fault[]> {
  const size = await sizeAsSent(platform, template);
  if (size <= MAX_MAIL_BYTES) return [];
  const message = t(
    'This mail would be {size} KB, and Gmail cuts off what is over {max} KB, with the unsubscribe link. Shorten the text or leave out some items. Pictures do not count.',
    { size: Math.ceil(size / 1000), max: MAX_MAIL_BYTES / 1000 },
  );
  return [{ field: letter.content ? 'content' : 'item_ids', message }];
}

/** The first reason why a letter cannot go to readers as it is worded. */
export async function faultOf(platform: Platform, company: Company, letter: Letter): Promise<Fault | undefined> {
  if (!letter.subject) return { field: 'subject', message: t('Give the newsletter a subject.') };
  if (!letter.content && (await liveItems(platform, company, letter.itemIds)).length === 0) {
    // An introduction to items that have all left the stream would introduce nothing.
    if (!letter.introduction || letter.itemIds.length > 0) {
      return { field: 'item_ids', message: t('Write the letter, or choose at least one item that is on the stream.') };
    }
  }
  const [inTags] = tagFaults(letter);
  return inTags ?? (await sizeFaults(platform, letter, await composeNewsletter(platform, company, letter)))[0];
}
