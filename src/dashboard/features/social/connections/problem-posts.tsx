import type { ReactNode } from 'react';
import { useState } from 'react';
import { navigate } from 'wouter/use-browser-location';
import type { NamedPost } from '../../../../api/contract/social.ts';
import { NETWORKS } from '../../../../api/networks.ts';
import { socialPostPath } from '../../../../api/social-posts.ts';
import { useCompany } from '../../../data/company.ts';
import { useApi } from '../../../data/use-api.ts';
import { Button } from '../../../ui/buttons/button.tsx';
import { DataList, DataRow } from '../../../ui/display/data-list.tsx';
import { Card } from '../../../ui/layout/layout.tsx';
import { NetworkMark } from '../network-mark.tsx';
import { ShareDialog } from '../on-demand.tsx';
import { describeProblem } from '../posts/describe-post.ts';

export function ProblemPosts(): ReactNode {
  const { company_name } = useCompany();
  const posts = useApi('GET client_socials/troubled-posts', { params: { company_name } }).data?.items ?? [];
  const [opened, setOpened] = useState<NamedPost>();
  return (
    <>
      {posts.length > 0 && (
        <Card title="Posts that need you">
          <DataList label="Posts that need you">
            {posts.map((post) => (
              <DataRow
                key={post.id}
                lead={<NetworkMark network={post.network} tile />}
                title={post.title}
                detail={[post.account_name, describeProblem(post)].filter(Boolean).join(' · ')}
              >
                <Button
                  aria-label={`Resolve ${post.title} on ${NETWORKS[post.network].label}`}
                  onClick={() =>
                    post.social_post_id ? navigate(socialPostPath(post.social_post_id)) : setOpened(post)
                  }
                >
                  Resolve
                </Button>
              </DataRow>
            ))}
          </DataList>
        </Card>
      )}
      {opened?.item_id && opened.type && (
        <ShareDialog
          item={{ id: opened.item_id, type: opened.type, title: opened.title }}
          network={opened.network}
          onClose={() => setOpened(undefined)}
        />
      )}
    </>
  );
}
