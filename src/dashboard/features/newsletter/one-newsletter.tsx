import type { ReactNode } from 'react';
import { useParams } from 'wouter';
import { useApi } from '../../data/use-api.ts';
import { Loaded } from '../../ui/loaded.tsx';
import { Composer } from './composer.tsx';
import { Progress } from './progress.tsx';

/** A draft is edited; anything further along is followed. */
export function OneNewsletter(): ReactNode {
  const { id } = useParams();
  const query = useApi('GET newsletter/{newsletter_id}', id ? { params: { newsletter_id: id } } : null, {
    fresh: true,
  });
  if (!id) return <Composer />;
  return (
    <Loaded query={query}>
      {(newsletter) =>
        newsletter.status === 'draft' ? (
          <Composer key={id} saved={newsletter} />
        ) : (
          <Progress newsletter={newsletter} refresh={query.mutate} />
        )
      }
    </Loaded>
  );
}
