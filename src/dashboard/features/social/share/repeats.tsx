import { Repeat } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Item } from '../../../../api/contract/item.ts';
import type { Network } from '../../../../api/networks.ts';
import { socialPostPath } from '../../../../api/social-posts.ts';
import { useApi } from '../../../data/use-api.ts';
import { ButtonLink } from '../../../ui/buttons/button.tsx';
import { DataList } from '../../../ui/display/data-list.tsx';
import { Row } from '../../../ui/layout/layout.tsx';
import { PostRow } from '../composed/post-row.tsx';

/** The later posts of an item, and the way to make another. */
export function Repeats({ item, network }: { item: Item; network: Network }): ReactNode {
  const params = { company_name: item.company_name, item_id: item.id, page_size: 100 };
  const repeats = useApi('GET social_posts/', { params }).data?.items ?? [];
  return (
    <>
      {repeats.length > 0 && (
        <DataList label="Later posts of this item">
          {repeats.map((post) => (
            <PostRow key={post.id} post={post} />
          ))}
        </DataList>
      )}
      {item.status === 'stream' && (
        <Row>
          <ButtonLink icon={Repeat} href={`${socialPostPath('new')}?item=${item.id}&network=${network}`}>
            Post again, with another caption
          </ButtonLink>
        </Row>
      )}
    </>
  );
}
