import type { SWRResponse } from 'swr';
import type { Reply } from '../../../api/contract/index.ts';
import { useCompany } from '../../data/company.ts';
import { t } from '../../data/language.ts';
import { useUser } from '../../data/session.ts';
import { useApi } from '../../data/use-api.ts';

export type Settings = Reply<'GET newsletter/settings'>;

/** Admins and clients have the same screens, each in their own area. */
export function useNewsletterHome(): string {
  return `/${useUser().role}/newsletter`;
}

export function useNewsletterSettings(): SWRResponse<Settings> {
  return useApi('GET newsletter/settings', { params: { company_name: useCompany().company_name } }, { fresh: true });
}

export const amount = (count: number): string => count.toLocaleString(t.language);
