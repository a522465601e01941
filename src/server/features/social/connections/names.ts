import { nameAmong } from '../../../../api/account-names.ts';
import type { ConnectionRow } from '../tables.ts';

/** A name that tells the account from the company's others on its network. */
export function distinctName(connection: ConnectionRow, all: ConnectionRow[]): string {
  const named = (row: ConnectionRow): { name: string; detail: string } => ({
    name: row.accountName,
    detail: row.accountDetail,
  });
  return nameAmong(named(connection), all.filter(({ network }) => network === connection.network).map(named));
}
