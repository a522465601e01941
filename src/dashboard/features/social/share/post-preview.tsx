import type { ReactNode } from 'react';
import type { Item } from '../../../../api/contract/item.ts';
import type { PostDraft } from '../../../../api/contract/social.ts';
import { NETWORKS } from '../../../../api/networks.ts';
import { asCard, FeedPreview } from '../feed-preview.tsx';

interface PostPreviewProps {
  item: Item;
  draft: PostDraft;
  text: string;
}

export function PostPreview({ item, draft: { network, connection, image_url }, text }: PostPreviewProps): ReactNode {
  const own = NETWORKS[network].link === 'profile' && item.image && { ...item.image, alt: '' };
  const picture = own || (image_url && asCard(image_url));
  const name = connection.accounts.length === 1 ? connection.account_name : null;
  return (
    <FeedPreview
      {...{ network, text }}
      name={name ?? item.company_name}
      pictures={picture ? [picture] : []}
      link={item}
    />
  );
}
