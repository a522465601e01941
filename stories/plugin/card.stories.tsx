import type { Meta, StoryObj } from '@storybook/react';
import { Card } from '../../plugin/components/card.tsx';
import { DARK, onHost } from './host.tsx';
import { EVENT, LONG_TEXT, teaser } from './samples.ts';

export default {
  title: 'Plugin/Card',
  component: Card,
  decorators: [onHost],
  parameters: { host: { width: 360 } },
  args: { item: teaser(), from: {} },
  render: (args) => (
    <ul className="cards">
      <Card {...args} />
    </ul>
  ),
} satisfies Meta<typeof Card>;

type Story = StoryObj<typeof Card>;

export const Plain: Story = {};
export const Lead: Story = { args: { lead: true }, parameters: { host: { width: 1100 } } };
export const UpcomingEvent: Story = { args: { item: teaser(EVENT) } };
export const PastEvent: Story = { args: { item: teaser({ ...EVENT, has_ended: true }) } };
export const Gated: Story = { args: { item: teaser({ gated: true }) } };
export const WithoutImage: Story = { args: { item: teaser({ image: null, image_url: null }) } };
export const LongText: Story = { args: { item: teaser(LONG_TEXT) } };
export const Dark: Story = DARK;
