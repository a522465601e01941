import type { SWRResponse } from 'swr';
import type { Item } from '../../../api/contract/item.ts';
import { useApi } from '../../data/use-api.ts';
import { addressItem, type ItemRef } from './calls.ts';

/** One item with its body, as the server has it now. */
export function useItem(item: ItemRef): SWRResponse<Item> {
  const { path, params } = addressItem(item);
  return useApi(`GET ${path}/content`, { params }, { fresh: true });
}
