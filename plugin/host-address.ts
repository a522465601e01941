// A stream keeps its place in the host page's query, under names that start with its scope: `?stream_item=flossing`.

/** The parameters of the host page that belong to this scope, without their prefix. */
export function readScope(scope: string): URLSearchParams {
  const own = [...new URLSearchParams(location.search)].filter(([name]) => name.startsWith(scope));
  return new URLSearchParams(own.map(([name, value]) => [name.slice(scope.length), value]));
}

/** The host page's address with this scope's parameters replaced by `query`. The host's own stay byte for byte. */
export function hostAddress(scope: string, query: string): string {
  const pairs = (search: string): string[] => search.slice(1).split('&').filter(Boolean);
  const url = new URL(location.href);
  url.search = [
    ...pairs(url.search).filter((pair) => !pair.startsWith(scope)),
    ...pairs(query).map((pair) => scope + pair),
  ].join('&');
  return url.href;
}
