import type { ReactNode } from 'react';
import type { Newsletter } from '../../../../api/contract/newsletter.ts';
import { t } from '../../../data/language.ts';
import { Notice } from '../../../ui/feedback/notice.tsx';
import { formatMoment } from '../../../ui/format.ts';
import { ActionButton } from '../action-button.tsx';

interface DelayNoticeProps {
  delay: NonNullable<Newsletter['delay']>;
  timeZone: string;
  onTry: () => Promise<unknown>;
}

export function DelayNotice({ delay: { is_paused, reason, until }, timeZone, onTry }: DelayNoticeProps): ReactNode {
  return (
    <Notice
      tone={is_paused ? 'danger' : 'warning'}
      actions={<ActionButton action={onTry}>{t('Try now')}</ActionButton>}
    >
      {is_paused
        ? t('The mail server is not taking this newsletter. Everyone stays waiting and subscribed.')
        : t('The remaining copies are waiting for the mail server.')}{' '}
      {t('The reason: “{reason}”. The next try is {moment}.', { reason, moment: formatMoment(until, timeZone) })}
    </Notice>
  );
}
