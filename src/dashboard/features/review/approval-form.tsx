import type { ReactNode } from 'react';
import type { ItemSummary } from '../../../api/contract/item.ts';
import { t } from '../../data/language.ts';
import { api } from '../../data/session.ts';
import { sendVerdict } from '../../shared/verdicts/send-verdict.ts';
import { VerdictForm } from '../../shared/verdicts/verdict-form.tsx';

export function wantsApproval({ status, approval }: ItemSummary): boolean {
  return status === 'queue' && (approval === 'needed' || approval === 'changes_requested');
}

/** Whether the last verdict on the item approves this version. */
export async function isApproved({ id, version }: Pick<ItemSummary, 'id' | 'version'>): Promise<boolean> {
  const { items } = await api('GET items/{item_id}/decisions', { params: { item_id: id } });
  const last = items.find(({ kind }) => kind === 'approved' || kind === 'changes_requested');
  return last?.kind === 'approved' && last.version === version;
}

export function approve({ id, version, title }: ItemSummary): Promise<void> {
  const input = { params: { item_id: id }, body: { version } };
  return sendVerdict(
    () => api('POST items/{item_id}/approve', input),
    t('Approved “{title}”', { title }),
    () => isApproved({ id, version }),
  );
}

interface ApprovalFormProps {
  item: ItemSummary;
  onShowChanges(): void;
  onDecided(): void;
}

export function ApprovalForm({ item, onShowChanges, onDecided }: ApprovalFormProps): ReactNode {
  const { id: item_id, version } = item;
  return (
    <VerdictForm
      sticky
      subject={item}
      changed={{
        text: t('This has been changed since you opened it.'),
        action: t('See what changed'),
        onAction: onShowChanges,
      }}
      approve={wantsApproval(item) ? () => approve(item) : undefined}
      requestChanges={(note) =>
        api('POST items/{item_id}/request-changes', { params: { item_id }, body: { version, note } })
      }
      onDecided={onDecided}
    />
  );
}
