import { navigate, useSearch } from 'wouter/use-browser-location';

type Changes = Record<string, string | string[] | undefined>;

export interface Address {
  params: URLSearchParams;
  page: number;
  /** Sets or clears query parameters, and returns to page 1. */
  change(changes: Changes, options?: { replace: boolean }): void;
  setPage(page: number, options?: { replace: boolean }): void;
}

/** Filters and the page number live in the address, so that links, reloads and Back keep them. */
export function useAddress(): Address {
  const params = new URLSearchParams(useSearch());
  const page = Number(params.get('page'));
  return { params, page: Number.isInteger(page) && page > 0 && page <= 1_000_000 ? page : 1, change, setPage };
}

function change(changes: Changes, options?: { replace: boolean }): void {
  const address = new URL(window.location.href);
  for (const [name, values] of Object.entries({ page: undefined, ...changes })) {
    address.searchParams.delete(name);
    for (const value of [values].flat()) if (value) address.searchParams.append(name, value);
  }
  navigate(address.pathname + address.search, options);
}

function setPage(page: number, options?: { replace: boolean }): void {
  change({ page: page > 1 ? String(page) : undefined }, options);
  window.scrollTo(0, 0);
}
