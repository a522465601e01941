import type { ReactNode } from 'react';
import type { LinkTo } from './link-to.ts';

interface NoticeProps {
  title: string;
  children: ReactNode;
  action?: { label: string } & ReturnType<LinkTo>;
}

/** Stands in for a screen that has nothing to show. */
export function Notice({ title, children, action }: NoticeProps): ReactNode {
  const { label, ...link } = action ?? {};
  return (
    <div className="notice">
      <h2 tabIndex={-1} data-start="">
        {title}
      </h2>
      <p>{children}</p>
      {action && (
        <a className="button" {...link}>
          {label}
        </a>
      )}
    </div>
  );
}
