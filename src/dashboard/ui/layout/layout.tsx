import { type ReactNode, useId } from 'react';
import { t } from '../../data/language.ts';
import { Wordmark } from '../display/wordmark.tsx';
import { useProductName } from '../theme/brand.ts';
import styles from './layout.module.css';

interface Children {
  children: ReactNode;
}

interface PageProps extends Children {
  title: string;
  description?: ReactNode;
  actions?: ReactNode;
  /** For forms and reading. */
  narrow?: boolean;
}

/** A screen inside the shell: its header, its tab title and its margins. */
export function Page({ narrow, children, ...header }: PageProps): ReactNode {
  return (
    <div className={styles.page} data-narrow={narrow}>
      <PageHeader {...header} />
      {children}
    </div>
  );
}

function PageHeader({ title, description, actions }: Omit<PageProps, 'children' | 'narrow'>): ReactNode {
  return (
    <div className={styles.header}>
      <title>{`${title} · ${useProductName()}`}</title>
      <div>
        <h1>{title}</h1>
        {description && <p className="muted">{description}</p>}
      </div>
      {actions && <Row>{actions}</Row>}
    </div>
  );
}

/** A screen outside the shell, such as sign-in. */
export function StandalonePage({ children, ...header }: Omit<PageProps, 'actions' | 'narrow'>): ReactNode {
  return (
    <main className={styles.standalone}>
      <Wordmark />
      <div className={styles.sheet}>
        <PageHeader {...header} />
        {children}
      </div>
    </main>
  );
}

export function Card({ title, description, children }: Children & Pick<PageProps, 'title' | 'description'>): ReactNode {
  const id = useId();
  return (
    <section className={styles.card} aria-labelledby={id}>
      <div>
        <h2 id={id}>{title}</h2>
        {description && <p className="muted">{description}</p>}
      </div>
      {children}
    </section>
  );
}

export function Stack({ children }: Children): ReactNode {
  return <div className={styles.stack}>{children}</div>;
}

export function Row({ end, children }: Children & { end?: boolean }): ReactNode {
  return (
    <div className={styles.row} data-end={end}>
      {children}
    </div>
  );
}

/** Labelled values that are read, not edited. */
export function Facts({ facts }: { facts: Record<string, ReactNode> }): ReactNode {
  return (
    <dl className={styles.facts}>
      {Object.entries(facts).map(([label, value]) => (
        <div key={label}>
          <dt className="muted">{label}</dt>
          <dd>{value || t('Not set')}</dd>
        </div>
      ))}
    </dl>
  );
}
