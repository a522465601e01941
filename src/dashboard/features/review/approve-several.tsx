import { Check } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { ItemSummary } from '../../../api/contract/item.ts';
import { describeError } from '../../../api/errors.ts';
import { insist } from '../../data/insist.ts';
import { t } from '../../data/language.ts';
import { api } from '../../data/session.ts';
import { reload } from '../../data/use-api.ts';
import { throwUnlessHeld } from '../../shared/verdicts/send-verdict.ts';
import { Button } from '../../ui/buttons/button.tsx';
import { notify } from '../../ui/feedback/toast.tsx';
import { Checkbox } from '../../ui/fields/toggle.tsx';
import { isApproved } from './approval-form.tsx';
import styles from './review.module.css';

const refusalsOf = (title: string) => ({
  changed: t('“{title}” has just been changed, so it was not approved. Please read it again.', { title }),
  changes_requested: t('“{title}” has a request for changes, so it was not approved. Open it to read the request.', {
    title,
  }),
  not_queued: t('“{title}” is no longer in the queue.', { title }),
});

interface ApproveSeveralProps {
  /** Those on screen that wait for approval. */
  waiting: ItemSummary[];
  /** Each as it was when it was ticked. */
  selected: ItemSummary[];
  onSelect(items: ItemSummary[]): void;
  onProblem(problem?: string): void;
}

export function ApproveSeveral({ waiting, selected, onSelect, onProblem }: ApproveSeveralProps): ReactNode {
  const [busy, setBusy] = useState(false);
  const hasAll = selected.length === waiting.length;

  async function approve(): Promise<void> {
    const items = selected.map(({ id, version }) => ({ id, version }));
    const { approved, refused } = await insist(() => api('POST items/approve', { body: { items } })).catch(
      async (error: unknown) => {
        await throwUnlessHeld(error, async () => (await Promise.all(items.map(isApproved))).every(Boolean));
        return { approved: items.map(({ id }) => id), refused: [] };
      },
    );
    const titleOf = (id: string): string => selected.find((item) => item.id === id)?.title ?? '';
    onProblem(refused.map(({ id, reason }) => refusalsOf(titleOf(id))[reason]).join(' '));
    const [first, second] = approved;
    if (second) notify(t('Approved {count, number} items', { count: approved.length }));
    else if (first) notify(t('Approved “{title}”', { title: titleOf(first) }));
    onSelect([]);
    await reload();
  }

  return (
    <div className={styles.several}>
      <Checkbox label={t('Select all to approve')} checked={hasAll} onChange={() => onSelect(hasAll ? [] : waiting)} />
      {selected.length > 0 && (
        <Button
          variant="primary"
          icon={Check}
          busy={busy}
          onClick={() => {
            setBusy(true);
            approve()
              .catch((error: unknown) => onProblem(t(describeError(error))))
              .finally(() => setBusy(false));
          }}
        >
          {t('Approve {count, number}', { count: selected.length })}
        </Button>
      )}
    </div>
  );
}
