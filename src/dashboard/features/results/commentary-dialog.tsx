import { type ReactNode, useState } from 'react';
import type { Results } from '../../../api/contract/insights.ts';
import { ApiError } from '../../../api/errors.ts';
import { periodName } from '../../../api/figures.ts';
import { useCompany } from '../../data/company.ts';
import { t } from '../../data/language.ts';
import { api } from '../../data/session.ts';
import { reload } from '../../data/use-api.ts';
import { Notice } from '../../ui/feedback/notice.tsx';
import { TextArea } from '../../ui/fields/field.tsx';
import { FormDialog } from '../../ui/forms/form-dialog.tsx';
import { useApiForm } from '../../ui/forms/use-api-form.ts';

export function CommentaryDialog({ results, onClose }: { results: Results; onClose: () => void }): ReactNode {
  const { company_name } = useCompany();
  const stored = results.commentary?.text ?? '';
  const [opened] = useState(stored);
  const [hasConflict, setHasConflict] = useState(false);
  const form = useApiForm({ text: opened });

  async function save({ text }: { text: string }): Promise<void> {
    const body = { company_name, month: results.period, text, replaces: hasConflict ? stored : opened };
    try {
      await api('PUT results/commentary', { body });
    } catch (error) {
      if (error instanceof ApiError && error.status === 409) setHasConflict(true);
      throw error;
    } finally {
      await reload('GET results/');
    }
  }

  return (
    <FormDialog
      title={`Commentary on ${periodName(t, results.period)}`}
      action={hasConflict ? 'Replace theirs' : 'Save'}
      onSubmit={save}
      {...{ form, onClose }}
    >
      <TextArea
        label="What went well, and what comes next"
        hint="The client sees it once you save. The report is mailed on the first of the next month, so write it before then."
        rows={8}
        {...form.field('text')}
      />
      {hasConflict && <Notice tone="warning">{stored ? `It now says: ${stored}` : 'It has been removed.'}</Notice>}
    </FormDialog>
  );
}
