import { Plus, Share2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useParams } from 'wouter';
import { msg } from '../../../../api/messages.ts';
import { socialPostPath } from '../../../../api/social-posts.ts';
import { useCompany } from '../../../data/company.ts';
import { t } from '../../../data/language.ts';
import { useUser } from '../../../data/session.ts';
import { useAddress } from '../../../data/use-address.ts';
import { useApi } from '../../../data/use-api.ts';
import { ButtonLink } from '../../../ui/buttons/button.tsx';
import { DataList } from '../../../ui/display/data-list.tsx';
import { EmptyState } from '../../../ui/feedback/empty-state.tsx';
import { Loaded } from '../../../ui/feedback/loaded.tsx';
import { Page } from '../../../ui/layout/layout.tsx';
import { Pagination } from '../../../ui/layout/pagination.tsx';
import { Tabs } from '../../../ui/layout/tabs.tsx';
import { OnePost } from './one-post.tsx';
import { PostRow } from './post-row.tsx';

const VIEWS = {
  upcoming: { label: msg('Coming up'), empty: msg('No post is coming up') },
  drafts: { label: 'Drafts', empty: 'There are no drafts' },
  released: { label: msg('Sent'), empty: msg('No post has gone out yet') },
};

type View = keyof typeof VIEWS;

export function PostsScreen(): ReactNode {
  return useParams().id ? <OnePost /> : <PostList />;
}

function PostList(): ReactNode {
  const { company_name } = useCompany();
  const { role } = useUser();
  const isAdmin = role === 'admin';
  const { params, page, setPage } = useAddress();
  const views: View[] = isAdmin ? ['upcoming', 'drafts', 'released'] : ['upcoming', 'released'];
  const show = views.find((view) => view === params.get('show')) ?? 'upcoming';
  const hrefOf = (view: View): string => `/${role}/posts${view === 'upcoming' ? '' : `?show=${view}`}`;
  const query = useApi('GET social_posts/', { params: { company_name, show, page } }, { refreshInterval: 30_000 });

  return (
    <Page
      title={t('Posts')}
      description={t('Social posts of their own, and items that are posted again.')}
      actions={
        isAdmin && (
          <ButtonLink variant="primary" icon={Plus} href={socialPostPath('new')}>
            {t('New post')}
          </ButtonLink>
        )
      }
    >
      <Tabs
        label={t('Posts')}
        tabs={views.map((view) => ({ href: hrefOf(view), label: t(VIEWS[view].label) }))}
        current={hrefOf(show)}
      />
      <Loaded query={query}>
        {({ items, total_count }) => (
          <>
            {items.length > 0 ? (
              <DataList label={t(VIEWS[show].label)}>
                {items.map((post) => (
                  <PostRow key={post.id} post={post} />
                ))}
              </DataList>
            ) : (
              <EmptyState icon={Share2} title={t(VIEWS[show].empty)}>
                {isAdmin
                  ? 'Opening hours, a new face or a photo of the day need no article: write a post.'
                  : t('What your account manager prepares for your social accounts appears here.')}
              </EmptyState>
            )}
            <Pagination page={page} total={total_count} onChange={setPage} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
