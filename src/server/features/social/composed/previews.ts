import type { PostPreview } from '../../../../api/contract/social-posts.ts';
import { msg } from '../../../../api/messages.ts';
import { NETWORKS, type Network } from '../../../../api/networks.ts';
import { presentImage } from '../../../platform/files/stored-image.ts';
import { toStore } from '../../../platform/languages/stored.ts';
import type { Platform } from '../../../platform/platform.ts';
import { type Company, sharingUrl, streamingOf } from '../../companies/index.ts';
import { ADAPTERS } from '../networks/index.ts';
import { cardImageOf, measure, type Subject } from '../posts/message.ts';
import { isPublic } from '../posts/subjects.ts';
import type { ComposedRow, ConnectionRow } from '../tables.ts';
import { repeatOf, rulesBroken } from './message.ts';
import { networksOf, textFor } from './texts.ts';

export type Content = Pick<ComposedRow, 'text' | 'texts' | 'pictures' | 'accounts'>;

/** What a post is judged against. */
export interface Setting {
  company: Company;
  connected: ConnectionRow[];
  /** The item that it repeats. */
  subject?: Subject;
}

export function previewsOf(platform: Platform, post: Content & { id?: string }, setting: Setting): PostPreview[] {
  return networksOf(post).map((network) => previewOf(platform, post, network, setting));
}

function previewOf(
  platform: Platform,
  post: Content & { id?: string },
  network: Network,
  { company, connected, subject }: Setting,
): PostPreview {
  const written = textFor(post, network);
  const text =
    subject && written ? measure(platform, repeatOf(subject, post, network), network, written).text : written;
  const image = subject && cardImageOf(subject, network);
  const gone = post.accounts.filter(
    (account) =>
      account.network === network &&
      !connected.some((each) => each.network === network && each.accountId === account.accountId),
  );
  return {
    network,
    text,
    length: ADAPTERS[network].lengthOf(text),
    limit: ADAPTERS[network].limit,
    problems: [
      ...rulesBroken(post, network, { text, pictures: image ? 1 : post.pictures.length }),
      ...gone.map(({ name }) => toStore(msg('{name} is no longer connected.'), { name })),
      ...(subject && !isPublic(subject)
        ? [toStore(msg('“{title}” is not on the stream.'), { title: subject.item.title })]
        : []),
    ],
    is_paused: streamingOf(company)[NETWORKS[network].stopSetting],
    card: subject
      ? {
          url: `${sharingUrl(platform, company)}/${encodeURIComponent(subject.item.slug)}`,
          title: subject.item.title,
          image: presentImage(platform, image),
        }
      : null,
  };
}
