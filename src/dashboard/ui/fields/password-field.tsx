import { Eye, EyeOff } from 'lucide-react';
import { type ComponentProps, type ReactNode, useState } from 'react';
import { t } from '../../data/language.ts';
import { IconButton } from '../buttons/button.tsx';
import { Field, type FieldText } from './field.tsx';
import styles from './password-field.module.css';

/** For choosing a password. Being able to see it does the job of typing it twice. */
export function NewPasswordField({ label, error, ...input }: FieldText & ComponentProps<'input'>): ReactNode {
  const [isShown, setShown] = useState(false);
  return (
    <Field label={label} error={error} hint={t('At least 8 characters. A few unrelated words work well.')}>
      {(control) => (
        <div className={styles.password}>
          <input type={isShown ? 'text' : 'password'} autoComplete="new-password" {...control} {...input} />
          <IconButton
            icon={isShown ? EyeOff : Eye}
            label={isShown ? t('Hide') : t('Show')}
            onClick={() => setShown(!isShown)}
          />
        </div>
      )}
    </Field>
  );
}
