import type { Meta, StoryObj } from '@storybook/react';
import { Card } from '../../plugin/components/card.tsx';
import { inStream, onHost } from './host.tsx';
import { LONG_TEXT, linkTo, teaser } from './samples.ts';

export default {
  title: 'Plugin/Card',
  component: Card,
  decorators: [inStream, onHost],
  parameters: { host: { width: 360 } },
  args: { item: teaser(), link: linkTo({ page: 1, item: 'post-0' }) },
} satisfies Meta<typeof Card>;

type Story = StoryObj<typeof Card>;

export const Plain: Story = {};
export const Lead: Story = { args: { lead: true }, parameters: { host: { width: 1100 } } };
export const Gated: Story = { args: { item: teaser({ gated: true }) } };
export const WithoutImage: Story = { args: { item: teaser({ image: null, image_url: null }) } };
export const LongText: Story = { args: { item: teaser(LONG_TEXT) } };
export const Dark: Story = { parameters: { host: { dark: true } } };
