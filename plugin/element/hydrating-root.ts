import { type ReactNode, startTransition } from 'react';
import { hydrateRoot, type Root } from 'react-dom/client';

/**
 * Stands in for `react-dom/client` inside r2wc (see vite.plugin.config.ts), which would otherwise throw away the
 * server's markup, and with it the visitor's focus.
 */
export function createRoot(container: Element): Root {
  let root: Root | undefined;
  return {
    render(element: ReactNode): void {
      // r2wc renders again for each attribute, and an urgent render would abandon the hydration.
      if (root) startTransition(() => root?.render(element));
      else root = hydrateRoot(container, element);
    },
    unmount: (): void => root?.unmount(),
  };
}
