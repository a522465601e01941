import type { ReactNode } from 'react';
import { t } from '../../../data/language.ts';
import { CodeField } from '../../../shared/two-factor/code-field.tsx';
import { TextField } from '../../../ui/fields/field.tsx';
import { FormFooter } from '../../../ui/forms/form-footer.tsx';
import { useApiForm } from '../../../ui/forms/use-api-form.ts';
import { Stack } from '../../../ui/layout/layout.tsx';

interface ProofFormProps {
  action: string;
  needsCode: boolean;
  onSubmit: (proof: { current_password: string; code: string }) => Promise<unknown>;
  onCancel?: () => void;
  children?: ReactNode;
}

/** Asks for what signs the person in, before that is changed. */
export function ProofForm({ action, needsCode, onSubmit, onCancel, children }: ProofFormProps): ReactNode {
  const form = useApiForm({ current_password: '', code: '' });
  return (
    <form noValidate onSubmit={form.submit(onSubmit)}>
      <Stack>
        {children && <p className="muted">{children}</p>}
        <TextField
          label={t('Current password')}
          type="password"
          autoComplete="current-password"
          {...form.field('current_password')}
        />
        {needsCode && <CodeField {...form.field('code')} />}
        <FormFooter {...{ form, action, onCancel }} />
      </Stack>
    </form>
  );
}
