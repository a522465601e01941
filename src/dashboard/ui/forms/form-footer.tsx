import type { ReactNode } from 'react';
import { t } from '../../data/language.ts';
import { Button } from '../buttons/button.tsx';
import { Notice } from '../feedback/notice.tsx';
import { Row } from '../layout/layout.tsx';

interface FormFooterProps {
  form: { busy: boolean; problem?: string };
  /** The button's words. */
  action?: string;
  onCancel?: () => void;
}

/** The end of a form: why it was refused, and the button that sends it. */
export function FormFooter({ form, action = t('Save'), onCancel }: FormFooterProps): ReactNode {
  return (
    <>
      <Notice tone="danger">{form.problem}</Notice>
      <Row end>
        {onCancel && <Button onClick={onCancel}>{t('Cancel')}</Button>}
        <Button type="submit" variant="primary" busy={form.busy}>
          {action}
        </Button>
      </Row>
    </>
  );
}
