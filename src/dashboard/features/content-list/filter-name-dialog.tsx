import type { ReactNode } from 'react';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { TextField } from '../../ui/field.tsx';
import { Row, Stack } from '../../ui/layout.tsx';
import { Notice } from '../../ui/notice.tsx';
import { useApiForm } from '../../ui/use-api-form.ts';

interface FilterNameDialogProps {
  /** Absent for a new filter. */
  name?: string;
  onName: (name: string) => Promise<void>;
  onClose: () => void;
}

export function FilterNameDialog({ name, onName, onClose }: FilterNameDialogProps): ReactNode {
  const form = useApiForm({ filter_name: name ?? '' });
  return (
    <Dialog title={name ? 'Rename filter' : 'Save filter'} onClose={onClose}>
      <form onSubmit={form.submit(({ filter_name }) => onName(filter_name).then(onClose))}>
        <Stack>
          <TextField
            label="Name"
            hint="Your colleagues can use it too."
            autoComplete="off"
            {...form.field('filter_name')}
          />
          <Notice tone="danger">{form.problem}</Notice>
          <Row end>
            <Button onClick={onClose}>Cancel</Button>
            <Button type="submit" variant="primary" busy={form.busy}>
              Save
            </Button>
          </Row>
        </Stack>
      </form>
    </Dialog>
  );
}
