/** Where a visitor is in a stream: on a page of the list, or in an item opened from that page. */
export interface Place {
  page: number;
  /** A slug. */
  item?: string;
}

export const PAGE_SIZE = 10;

/** Addresses get cut and mistyped, so whatever is not a page number means the first page. */
export function parsePlace({ page = '', item }: { page?: string; item?: string }): Place {
  return { page: /^[1-9]\d{0,5}$/.test(page) ? Number(page) : 1, item: item?.trim().slice(0, 300) || undefined };
}

/** The place as a query string with its `?`, or nothing for the start of the list. */
export function queryOf({ page, item }: Place): string {
  const query = new URLSearchParams({ ...(page > 1 && { page: String(page) }), ...(item && { item }) }).toString();
  return query && `?${query}`;
}

/** The address of a place among the hosted pages under `home`. */
export function hostedAddress(home: string, { page, item }: Place): string {
  return item ? `${home}/${encodeURIComponent(item)}` : home + queryOf({ page });
}
