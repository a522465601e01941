import { type ReactNode, useState } from 'react';
import type { Body } from '../../../api/contract/index.ts';
import type { Lead } from '../../../api/contract/insights.ts';
import { LEAD_STATUSES, type LeadStatus, leadStatuses } from '../../../api/lead-statuses.ts';
import { formatMoney, parseMoney } from '../../../api/money.ts';
import { t } from '../../data/language.ts';
import { Button } from '../../ui/buttons/button.tsx';
import { notify, notifyError } from '../../ui/feedback/toast.tsx';
import { TextField } from '../../ui/fields/field.tsx';
import { useApiForm } from '../../ui/forms/use-api-form.ts';
import { ask } from '../../ui/overlays/ask.tsx';
import styles from './leads.module.css';

interface FollowUpProps {
  lead: Pick<Lead, 'status' | 'value' | 'currency'>;
  onChange: (change: Body<'PATCH leads/{lead_id}'>) => Promise<void>;
}

/** Where a lead stands, and once they are won, what that is worth. */
export function FollowUp({ lead, onChange }: FollowUpProps): ReactNode {
  const [pending, setPending] = useState<LeadStatus>();
  const [isJustWon, setJustWon] = useState(false);

  async function choose(status: LeadStatus): Promise<void> {
    if (pending || status === lead.status) return;
    const text = t('Their {amount} then leaves the results.', {
      amount: formatMoney(t, lead.value ?? 0, lead.currency),
    });
    const action = t('Mark as {status, select, new {new} contacted {contacted} won {won} other {lost}}', { status });
    if (lead.value && !(await ask({ title: t('No longer won?'), text, action }))) return;
    setPending(status);
    setJustWon(status === 'won');
    await onChange({ status }).catch(notifyError);
    setPending(undefined);
  }

  return (
    <div className={styles.followUp}>
      <fieldset className={styles.statuses} aria-label={t('Status')} aria-busy={Boolean(pending)}>
        {leadStatuses.map((status) => (
          <button
            key={status}
            type="button"
            aria-pressed={status === (pending ?? lead.status)}
            onClick={() => choose(status)}
          >
            {t(LEAD_STATUSES[status])}
          </button>
        ))}
      </fieldset>
      {lead.status === 'won' && <ValueForm {...{ lead, onChange }} takesFocus={isJustWon} />}
    </div>
  );
}

function ValueForm({ lead, onChange, takesFocus }: FollowUpProps & { takesFocus: boolean }): ReactNode {
  const form = useApiForm({
    value: lead.value?.toLocaleString(t.language, { useGrouping: false, numberingSystem: 'latn' }) ?? '',
  });
  const save = form.submit(async ({ value: typed }) => {
    const value = typed.trim() ? parseMoney(typed) : null;
    if (value === undefined) return form.setError('value', { message: t('Enter an amount, such as 1,250.50.') });
    await onChange({ value });
    notify(
      value === null
        ? t('The value was removed.')
        : t('Saved as {amount}.', { amount: formatMoney(t, value, lead.currency) }),
    );
  });
  const field = form.field('value');

  return (
    <form className={styles.inline} onSubmit={save}>
      <TextField
        label={t('Value in {currency}', { currency: lead.currency })}
        inputMode="decimal"
        autoComplete="off"
        autoFocus={takesFocus}
        {...field}
        error={field.error ?? form.problem}
      />
      <Button type="submit" variant="primary" busy={form.busy}>
        {t('Save value')}
      </Button>
    </form>
  );
}
