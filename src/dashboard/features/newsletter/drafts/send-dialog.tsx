import type { ReactNode } from 'react';
import type { Segment } from '../../../../api/contract/segments.ts';
import { msg } from '../../../../api/messages.ts';
import { useCompany } from '../../../data/company.ts';
import { t, translated } from '../../../data/language.ts';
import { typedInstant } from '../../../shared/time/typed-instant.ts';
import { CLOCK_TIME_BOUNDS } from '../../../shared/time/zoned-time.ts';
import { Notice } from '../../../ui/feedback/notice.tsx';
import { Select, TextField } from '../../../ui/fields/field.tsx';
import { FormDialog } from '../../../ui/forms/form-dialog.tsx';
import { useApiForm } from '../../../ui/forms/use-api-form.ts';
import { SegmentSummary } from '../segments/segment-summary.tsx';
import { useAudience } from '../segments/use-audience.ts';
import { useNewsletterSettings } from '../use-newsletter.ts';

const WHEN = [
  { value: 'now', label: msg('Now') },
  { value: 'later', label: msg('Later') },
];

export function SendDialog({
  segment,
  onSend,
  onClose,
}: {
  segment: Segment | null;
  onSend: (at?: string) => Promise<void>;
  onClose: () => void;
}): ReactNode {
  const { time_zone } = useCompany();
  const { data: settings } = useNewsletterSettings();
  const form = useApiForm({ when: 'now', send_at: '' });
  const isLater = form.watch('when') === 'later';
  const audience = useAudience(segment);
  const count = audience?.count;
  return (
    <FormDialog
      title={t('Send the newsletter')}
      action={isLater ? t('Schedule') : t('Send now')}
      {...{ form, onClose }}
      onSubmit={async ({ send_at }) => onSend(isLater ? typedInstant(send_at, time_zone) : undefined)}
    >
      <p className="muted">
        {count !== undefined &&
          `${t('It is for {count, plural, one {# subscriber} other {# subscribers}}.', { count })} `}
        {settings?.mail_is_set_up === false
          ? t('With no mail server set, it only reaches the outbox.')
          : t('What has been sent cannot be called back.')}
      </p>
      {segment && audience && <SegmentSummary segment={segment} names={audience.names} />}
      {segment && !form.problem && <Notice tone="warning">{audience?.problem}</Notice>}
      <Select label={t('When')} options={translated(WHEN)} {...form.field('when')} />
      {isLater && (
        <TextField
          label={t('Date and time')}
          type="datetime-local"
          {...CLOCK_TIME_BOUNDS}
          hint={t('In {zone}. Who gets it is decided at that time.', { zone: time_zone.replaceAll('_', ' ') })}
          {...form.field('send_at')}
        />
      )}
    </FormDialog>
  );
}
