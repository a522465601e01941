import { type ComponentType, lazy, type ReactNode, Suspense, useState } from 'react';

/** A component whose module is fetched when it is first shown. Until then it shows nothing. */
export function onDemand<Props extends object>(load: () => Promise<ComponentType<Props>>): (props: Props) => ReactNode {
  const Loaded = lazy(async () => ({ default: await load() }));
  return (props) => (
    <Suspense>
      <Loaded {...props} />
    </Suspense>
  );
}

/** By then the first screen has been drawn. */
const LEISURE_MS = 1000;

/** For what opens at a press: it is fetched soon after the first screen, so that it is there at once, even offline. */
export function atLeisure<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): (props: Props) => ReactNode {
  let latest: ComponentType<Props> = onDemand(load);
  setTimeout(
    () =>
      load().then(
        (loaded) => {
          latest = loaded;
        },
        () => {},
      ),
    LEISURE_MS,
  );
  return function Leisurely(props) {
    // Swapping one for the other while it is open would lose what was typed.
    const [Shown] = useState(() => latest);
    return <Shown {...props} />;
  };
}
