import { useLocationProperty } from 'wouter/use-browser-location';

/** A mailed link carries its token in the fragment, which no server sees. */
export function useMailedToken(): string {
  return useLocationProperty(() => window.location.hash.slice(1));
}
