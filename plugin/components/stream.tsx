import type { ReactNode } from 'react';
import type { Screen } from '../screen.ts';
import { Article } from './article.tsx';
import { ItemList } from './item-list.tsx';
import type { LinkTo } from './link-to.ts';
import { Notice } from './notice.tsx';

export interface StreamProps {
  screen: Screen;
  linkTo: LinkTo;
  /** Another screen is on its way. */
  busy?: boolean;
  /** A host page has its own `h1`; a hosted page takes the item's. */
  titleTag?: 'h1' | 'h2';
}

export function Stream({ busy = false, ...props }: StreamProps): ReactNode {
  return (
    <div className="stream" aria-busy={busy}>
      <CurrentScreen {...props} />
    </div>
  );
}

function CurrentScreen({ screen, linkTo, titleTag = 'h2' }: StreamProps): ReactNode {
  const { place } = screen;
  const missing = (
    <Notice title="This page is not here" action={{ label: 'See all posts', ...linkTo({ page: 1 }) }}>
      It may have been taken down, or the address may be incomplete.
    </Notice>
  );

  switch (screen.kind) {
    case 'list':
      if (screen.total_count === 0) return <Notice title="Nothing here yet">Please check back soon.</Notice>;
      if (screen.items.length === 0) return missing;
      return <ItemList items={screen.items} totalCount={screen.total_count} page={place.page} linkTo={linkTo} />;
    case 'item':
      return (
        <Article
          key={screen.item.id}
          item={screen.item}
          content={screen.content}
          titleTag={titleTag}
          backLink={linkTo({ page: place.page })}
        />
      );
    case 'missing':
      return missing;
    case 'failed':
      return (
        <Notice title="This could not be loaded" action={{ label: 'Try again', ...linkTo(place) }}>
          Check your connection, or come back in a moment.
        </Notice>
      );
  }
}
