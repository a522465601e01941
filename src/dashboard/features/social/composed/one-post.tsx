import { type ReactNode, use, useEffect } from 'react';
import { useParams } from 'wouter';
import { CompanyContext, chooseCompany, useCompany } from '../../../data/company.ts';
import { usePowers } from '../../../data/powers.ts';
import { useUser } from '../../../data/session.ts';
import { useAddress } from '../../../data/use-address.ts';
import { useApi } from '../../../data/use-api.ts';
import { Loaded } from '../../../ui/feedback/loaded.tsx';
import { usePostPolling } from '../posts/use-post-polling.ts';
import { Composer } from './composer.tsx';
import { PostView } from './post-view.tsx';

/** `/posts/new`, with `copy` to start from another post; `/posts/{id}`; and `/posts/{id}/edit`. */
export function OnePost(): ReactNode {
  const { id = '', mode } = useParams();
  const isAdmin = useUser().role === 'admin';
  const { mayPublish } = usePowers();
  const { company_name } = useCompany();
  const { params } = useAddress();
  const isNew = isAdmin && id === 'new';
  const social_post_id = isNew ? params.get('copy') : id;
  const query = useApi('GET social_posts/{social_post_id}', social_post_id ? { params: { social_post_id } } : null, {
    fresh: true,
    refreshInterval: 30_000,
  });
  const post = query.data;
  usePostPolling(post?.posts ?? [], query.mutate);
  const mayEdit = isAdmin && (post?.status === 'draft' || (mayPublish && post?.status !== 'released'));
  const composes = isNew || (mode === 'edit' && mayEdit);
  const choices = useApi('GET social_posts/accounts', composes ? { params: { company_name } } : null);

  // A link may lead to a post of another company than the current one.
  const owner = use(CompanyContext).companies.find((company) => company.company_name === post?.company_name);
  useEffect(() => {
    if (owner) chooseCompany(owner);
  }, [owner]);

  const composer = (
    <Loaded query={choices}>
      {({ items, approval_required }) => (
        <Composer
          key={`${id} ${params}`}
          accounts={items}
          isApprovalRequired={approval_required}
          stored={isNew ? undefined : post}
          model={post}
        />
      )}
    </Loaded>
  );
  if (!social_post_id) return composer;
  return (
    <Loaded query={query}>
      {(found) => (composes ? composer : <PostView key={id} post={found} mayEdit={mayEdit} />)}
    </Loaded>
  );
}
