import type { ReactNode } from 'react';
import { typedInstant } from '../../../shared/time/typed-instant.ts';
import { CLOCK_TIME_BOUNDS } from '../../../shared/time/zoned-time.ts';
import { TextField } from '../../../ui/fields/field.tsx';
import { Checkbox } from '../../../ui/fields/toggle.tsx';
import { FormDialog } from '../../../ui/forms/form-dialog.tsx';
import { useApiForm } from '../../../ui/forms/use-api-form.ts';
import { clockOf, type Entry, momentOf, moveEntry } from './entries.ts';

const HINTS = {
  item: { draft: 'It goes out only once it is queued.', other: 'The rest of the queue makes room.' },
  post: { draft: 'It goes out only once it is scheduled.', other: 'A new time needs no new approval.' },
};

interface MoveDialogProps {
  entry: Entry;
  /** The day that is suggested. */
  day: string;
  onClose: () => void;
}

export function MoveDialog({ entry, day, onClose }: MoveDialogProps): ReactNode {
  const { title, type, state, company, is_pinned } = entry;
  const form = useApiForm({ time: `${day}T${momentOf(entry).toFormat('HH:mm')}`, hasNoTime: false });
  const save = async ({ time, hasNoTime }: { time: string; hasNoTime: boolean }): Promise<void> =>
    moveEntry(entry, hasNoTime ? null : typedInstant(time, company.time_zone));

  return (
    <FormDialog title="Move" action="Move" form={form} onSubmit={save} onClose={onClose}>
      <p className="muted">
        {company.company_name}: {title}
      </p>
      <TextField
        label="Date and time"
        type="datetime-local"
        {...CLOCK_TIME_BOUNDS}
        readOnly={form.watch('hasNoTime')}
        hint={`${clockOf(company)} ${HINTS[type === 'post' ? 'post' : 'item'][state === 'draft' ? 'draft' : 'other']}`}
        {...form.field('time')}
      />
      {is_pinned && (type !== 'post' || state === 'draft') && (
        <Checkbox
          label={state === 'draft' ? 'Take it off the calendar instead' : 'Return it to its turn in the queue instead'}
          {...form.field('hasNoTime')}
        />
      )}
    </FormDialog>
  );
}
