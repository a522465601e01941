import { CircleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { SWRResponse } from 'swr';
import { describeError } from '../../../api/errors.ts';
import { t } from '../../data/language.ts';
import { Button } from '../buttons/button.tsx';
import { EmptyState } from './empty-state.tsx';
import { Notice } from './notice.tsx';
import { Spinner } from './spinner.tsx';

interface LoadedProps<Data> {
  query: Pick<SWRResponse<Data>, 'data' | 'error' | 'mutate'>;
  /** Shown while waiting. */
  fallback?: ReactNode;
  /** Says nothing when a reload fails, for data whose age does not matter. */
  quiet?: boolean;
  children: (data: Data) => ReactNode;
}

/** Shows a query's data, a spinner while it loads, or its error with a retry button. */
export function Loaded<Data>({ query, fallback = <Spinner />, quiet, children }: LoadedProps<Data>): ReactNode {
  const { data, error } = query;
  const retry = <Button onClick={() => query.mutate()}>{t('Try again')}</Button>;
  if (data === undefined) {
    if (!error) return fallback;
    return (
      <EmptyState icon={CircleAlert} title={t('This could not be loaded')} action={retry}>
        {t(describeError(error))}
      </EmptyState>
    );
  }
  return (
    <>
      {error && !quiet && (
        <Notice tone="danger" actions={retry}>
          {t(describeError(error))} {t('What you see may be out of date.')}
        </Notice>
      )}
      {children(data)}
    </>
  );
}
