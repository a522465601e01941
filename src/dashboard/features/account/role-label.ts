import type { User } from '../../../api/contract/authentication.ts';
import { t } from '../../data/language.ts';

export function roleLabel({ role, is_owner, is_writer }: User): string {
  if (is_writer) return 'Writer';
  return is_owner ? 'Owner' : { admin: 'Admin', client: t('Client') }[role];
}
