import type { ComponentProps, ReactNode } from 'react';
import { t } from '../../data/language.ts';
import { TextField } from '../../ui/fields/field.tsx';

/** Has no numeric keypad by default, since a recovery code holds letters. */
export function CodeField(props: Omit<ComponentProps<typeof TextField>, 'label'>): ReactNode {
  return (
    <TextField
      label={t('Code')}
      hint={t('The six digits in your authenticator app, or a recovery code.')}
      autoComplete="one-time-code"
      autoCapitalize="none"
      spellCheck={false}
      {...props}
    />
  );
}
