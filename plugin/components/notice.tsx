import type { ReactNode } from 'react';
import type { Place } from '../place.ts';
import { useT } from '../words.ts';
import { Link } from './link.tsx';

interface NoticeProps {
  title: string;
  children: ReactNode;
  action?: { label: string; to: Place };
}

/** Stands in for a screen that has nothing to show. */
export function Notice({ title, children, action }: NoticeProps): ReactNode {
  return (
    <div className="notice" part="notice">
      <h2 tabIndex={-1} data-start="">
        {title}
      </h2>
      <p>{children}</p>
      {action && (
        <Link className="button" part="button" to={action.to}>
          {action.label}
        </Link>
      )}
    </div>
  );
}

export function Missing({ place }: { place: Place }): ReactNode {
  const t = useT();
  return (
    <Notice
      title={t('This page is not here')}
      action={{ label: t('See all posts'), to: { type: place.type, topic: place.topic } }}
    >
      {t('It may have been taken down, or the address may be incomplete.')}
    </Notice>
  );
}
