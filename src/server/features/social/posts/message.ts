import type { Measure } from '../../../../api/contract/social.ts';
import { msg } from '../../../../api/messages.ts';
import { NETWORKS, type Network } from '../../../../api/networks.ts';
import type { StoredImage } from '../../../platform/files/stored-image.ts';
import { toStore } from '../../../platform/languages/stored.ts';
import type { Platform } from '../../../platform/platform.ts';
import { withCampaign } from '../../../platform/text/referrals.ts';
import { type Company, sharingUrl } from '../../companies/index.ts';
import type { ItemHead } from '../../content/index.ts';
import type { Message } from '../networks/adapter.ts';
import { ADAPTERS } from '../networks/index.ts';
import { cardPicture, picturesFor } from '../networks/pictures.ts';

export interface Subject {
  company: Company;
  item: ItemHead;
  /** Of a post that repeats the item. It marks the link, so that a look-up can tell the posts apart. */
  repeatId?: string;
}

function plainLinkOf(platform: Platform, { company, item }: Subject): string {
  return `${sharingUrl(platform, company)}/${encodeURIComponent(item.slug)}`;
}

function linkOf(platform: Platform, subject: Subject, network: Network): string {
  const { item, repeatId } = subject;
  const link = withCampaign(plainLinkOf(platform, subject), { source: network, medium: 'social', name: item.slug });
  return repeatId ? `${link}&utm_content=${repeatId}` : link;
}

/** A blank caption stands for the suggested one. */
export function measure(platform: Platform, subject: Subject, network: Network, caption = ''): Measure {
  const { limit, lengthOf, linkInText } = ADAPTERS[network];
  const [plain, link] = [plainLinkOf(platform, subject), linkOf(platform, subject, network)];
  const written = caption.trim() || suggestedCaption(platform, subject, network);
  const words = written.replace(/\S+/g, (word) => (word === plain ? link : word));
  const text = linkInText && !words.split(/\s+/).includes(link) ? `${words} ${link}` : words;
  return { text, length: lengthOf(text), limit };
}

/** The title and description, shortened at a word until they fit. What a person wrote is never shortened. */
export function suggestedCaption(platform: Platform, subject: Subject, network: Network): string {
  const whole = `${subject.item.title}\n\n${subject.item.description}`.trim();
  const fits = (caption: string): boolean => {
    const { length, limit } = measure(platform, subject, network, caption);
    return length <= limit;
  };
  if (whole && fits(whole)) return whole;

  const words = Array.from(new Intl.Segmenter('en', { granularity: 'word' }).segment(whole), ({ segment }) => segment);
  const firstOf = (count: number): string =>
    `${words
      .slice(0, count)
      .join('')
      .replace(/[\s,;:.]+$/, '')}…`;
  let [fitting, tooMany] = [0, words.length];
  while (tooMany - fitting > 1) {
    const middle = Math.floor((fitting + tooMany) / 2);
    if (fits(firstOf(middle))) fitting = middle;
    else tooMany = middle;
  }
  return firstOf(fitting);
}

export function lengthProblem(platform: Platform, subject: Subject, network: Network): string | undefined {
  const { text, length, limit } = measure(platform, subject, network, subject.item.captions[network]);
  if (length <= limit) return ADAPTERS[network].textProblem?.(text);
  return toStore(msg('The caption comes to {length} characters, and {network} takes {limit}. Shorten it.'), {
    length,
    network: NETWORKS[network].label,
    limit,
  });
}

/** The same order in which the hosted page picks its card's picture. */
export function cardImageOf({ item, company: { images } }: Subject, network: Network): StoredImage | undefined {
  const own = network === 'twitter' ? images.twitter : undefined;
  return item.image ?? own ?? images.facebook ?? images.twitter ?? images.hero;
}

export async function messageFor(platform: Platform, subject: Subject, network: Network): Promise<Message> {
  const { title, description, captions } = subject.item;
  const image = cardImageOf(subject, network);
  const shown = image && { image, alt: image === subject.item.image ? subject.item.imageDescription : '' };
  const standsAlone = NETWORKS[network].link === 'profile';
  return {
    text: measure(platform, subject, network, captions[network]).text,
    language: subject.company.language,
    link: { url: linkOf(platform, subject, network), title, description },
    pictures: shown ? await (standsAlone ? picturesFor(platform, network, [shown]) : cardPicture(platform, shown)) : [],
  };
}
