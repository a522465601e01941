import '../../src/dashboard/ui/theme/theme.ts';
import type { Meta, StoryObj } from '@storybook/react-vite';
import type { SequenceLetter } from '../../src/api/contract/sequences.ts';
import { SegmentSummary } from '../../src/dashboard/features/newsletter/segments/segment-summary.tsx';
import { Timeline } from '../../src/dashboard/features/newsletter/sequences/timeline.tsx';
import { TagList } from '../../src/dashboard/shared/tags/tag-list.tsx';

export default { title: 'Dashboard/Segments and sequences' } satisfies Meta;

const NOBODY = { waiting: 0, sending: 0, sent: 0, skipped: 0, bounced: 0, complained: 0, failed: 0, unknown: 0 };

const letter = (delay_days: number, subject: string, fields: Partial<SequenceLetter>): SequenceLetter => ({
  ...{ id: subject, version: 1, subject, delay_days, content: '', item_ids: [], items: [] },
  ...{ receipts: NOBODY, waiting: 0, clicks: null, delay: null, problem: null, ...fields },
});

export const Letters: StoryObj = {
  render: () => (
    <Timeline
      letters={[
        letter(0, 'Welcome', { receipts: { ...NOBODY, sent: 214, bounced: 2 }, clicks: { people: 61, share: 0.29 } }),
        letter(3, 'Your first visit', {
          receipts: { ...NOBODY, sent: 190 },
          waiting: 18,
          clicks: { people: 22, share: 0.12 },
        }),
        letter(10, 'Our spring offer', {
          waiting: 64,
          problem: 'Write the letter, or choose at least one item that is on the stream.',
        }),
      ]}
      hrefOf={() => '#'}
      onResults={() => {}}
      onDelete={() => {}}
    />
  ),
};

export const Segment: StoryObj = {
  render: () => (
    <SegmentSummary
      names={{ regulars: 'Regulars', evening: 'Open evening' }}
      segment={{
        match: 'all',
        rules: [
          { kind: 'tag', value: 'regulars', negated: false },
          { kind: 'signed_up', value: 'evening', negated: true },
          { kind: 'lead_status', value: 'lost', negated: true },
        ],
      }}
    />
  ),
};

export const Tags: StoryObj = {
  render: () => <TagList tags={['Family', 'Implants', 'Nervous', 'Regulars', 'Spring fair', 'Whitening', 'VIP']} />,
};
