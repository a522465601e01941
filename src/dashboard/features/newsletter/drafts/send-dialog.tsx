import type { ReactNode } from 'react';
import type { Segment } from '../../../../api/contract/segments.ts';
import { useCompany } from '../../../data/company.ts';
import { typedInstant } from '../../../shared/time/typed-instant.ts';
import { CLOCK_TIME_BOUNDS } from '../../../shared/time/zoned-time.ts';
import { Notice } from '../../../ui/feedback/notice.tsx';
import { Select, TextField } from '../../../ui/fields/field.tsx';
import { FormDialog } from '../../../ui/forms/form-dialog.tsx';
import { useApiForm } from '../../../ui/forms/use-api-form.ts';
import { SegmentSummary } from '../segments/segment-summary.tsx';
import { useAudience } from '../segments/use-audience.ts';
import { amount, useNewsletterSettings } from '../use-newsletter.ts';

const WHEN = [
  { value: 'now', label: 'Now' },
  { value: 'later', label: 'Later' },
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
      title="Send the newsletter"
      action={isLater ? 'Schedule' : 'Send now'}
      {...{ form, onClose }}
      onSubmit={async ({ send_at }) => onSend(isLater ? typedInstant(send_at, time_zone) : undefined)}
    >
      <p className="muted">
        {count !== undefined && `It is for ${count === 1 ? '1 subscriber' : `${amount(count)} subscribers`}. `}
        {settings?.mail_is_set_up === false
          ? 'With no mail server set, it only reaches the outbox.'
          : 'What has been sent cannot be called back.'}
      </p>
      {segment && audience && <SegmentSummary segment={segment} names={audience.names} />}
      {segment && !form.problem && <Notice tone="warning">{audience?.problem}</Notice>}
      <Select label="When" options={WHEN} {...form.field('when')} />
      {isLater && (
        <TextField
          label="Date and time"
          type="datetime-local"
          {...CLOCK_TIME_BOUNDS}
          hint={`In ${time_zone.replaceAll('_', ' ')}. Who gets it is decided at that time.`}
          {...form.field('send_at')}
        />
      )}
    </FormDialog>
  );
}
