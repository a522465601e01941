import { type ComponentType, lazy, type ReactNode, Suspense } from 'react';

/** A component whose module is fetched when it is first shown. Until then it shows nothing. */
export function onDemand<Props extends object>(load: () => Promise<ComponentType<Props>>): (props: Props) => ReactNode {
  const Loaded = lazy(async () => ({ default: await load() }));
  return (props) => (
    <Suspense>
      <Loaded {...props} />
    </Suspense>
  );
}
