/** The ways in which a company's stream can have its home. */
export const HOME_KINDS = ['hosted', 'domain', 'proxy', 'wordpress', 'embed'] as const;

export type HomeKind = (typeof HOME_KINDS)[number];

/** Where every public link of a company leads. Except for an embed's page, `url` has no slash at its end. */
export interface Home {
  kind: HomeKind;
  url: string;
}

/** Whether the client's own address answers with pages that we render. */
export const servesOurPages = (kind: HomeKind): boolean => kind !== 'hosted' && kind !== 'embed';

export function withQueryAdded(address: string, query: string): string {
  return query ? address.replace(/^[^#]*/, (page) => `${page}${page.includes('?') ? '&' : '?'}${query}`) : address;
}

export function itemAddress({ kind, url }: Home, slug: string): string {
  if (kind === 'embed') return withQueryAdded(url, `${new URLSearchParams({ stream_item: slug })}`);
  return `${url}/${encodeURIComponent(slug)}`;
}

/** The reverse of `itemAddress`. Campaign tags, an anchor and a guide's page make no difference. */
export function slugInAddress({ kind, url }: Home, address: string): string | undefined {
  const [home, link] = [new URL(url), new URL(address)];
  if (link.origin !== home.origin) return undefined;
  if (kind === 'embed') return (link.pathname === home.pathname && link.searchParams.get('stream_item')) || undefined;
  const start = home.pathname.replace(/\/?$/, '/');
  if (!link.pathname.startsWith(start)) return undefined;
  try {
    return decodeURIComponent(link.pathname.slice(start.length).replace(/\/.*/, '')) || undefined;
  } catch {
    return undefined;
  }
}
