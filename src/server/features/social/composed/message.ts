import { msg } from '../../../../api/messages.ts';
import { NETWORKS, type Network } from '../../../../api/networks.ts';
import { toStore } from '../../../platform/languages/stored.ts';
import type { Platform } from '../../../platform/platform.ts';
import { companyOf } from '../../companies/index.ts';
import type { Message } from '../networks/adapter.ts';
import { ADAPTERS } from '../networks/index.ts';
import { picturesFor } from '../networks/pictures.ts';
import type { Subject } from '../posts/message.ts';
import type { ComposedRow } from '../tables.ts';
import { type Texts, textFor } from './texts.ts';

type Written = Texts & Pick<ComposedRow, 'pictures'>;

/** The item as a post that repeats it has it: under the post's own words. */
export function repeatOf({ company, item }: Subject, post: Texts & { id?: string }, network: Network): Subject {
  return { company, item: { ...item, captions: { [network]: textFor(post, network) } }, repeatId: post.id };
}

/** Why a network would not take a post. A text is needed everywhere, since a look-up knows the post by it. */
export function rulesBroken(
  post: Written,
  network: Network,
  shown = { text: textFor(post, network), pictures: post.pictures.length },
): string[] {
  const { label, pictures } = NETWORKS[network];
  const { limit, lengthOf, textProblem } = ADAPTERS[network];
  const length = lengthOf(shown.text);
  return [
    !textFor(post, network) && toStore(msg('Write a text for {network}.'), { network: label }),
    length > limit &&
      toStore(msg('The text comes to {length} characters, and {network} takes {limit}. Shorten it.'), {
        length,
        network: label,
        limit,
      }),
    textProblem?.(shown.text),
    shown.pictures < pictures.min && toStore(msg('{network} takes no post without a picture.'), { network: label }),
  ].filter((problem) => typeof problem === 'string');
}

export async function ownMessage(
  platform: Platform,
  post: Written & { companyId: string },
  network: Network,
): Promise<Message> {
  const { language } = await companyOf(platform, post);
  return { text: textFor(post, network), language, pictures: await picturesFor(platform, network, post.pictures) };
}
