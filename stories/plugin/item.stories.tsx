import type { Meta, StoryObj } from '@storybook/react';
import { Item } from '../../plugin/components/item.tsx';
import { DARK, NARROW, onHost } from './host.tsx';
import { AUTHOR, BLOCKS, EVENT, GUIDE, LONG_GUIDE, LONG_TEXT, preview, whole } from './samples.ts';

export default {
  title: 'Plugin/Item',
  component: Item,
  decorators: [onHost],
  args: { item: whole(), place: {} },
} satisfies Meta<typeof Item>;

type Story = StoryObj<typeof Item>;

export const Article: Story = {};
export const WithAuthor: Story = { args: { item: whole({ author: AUTHOR }) } };
export const Dark: Story = DARK;
export const Narrow: Story = NARROW;
export const LongText: Story = { args: { item: whole(LONG_TEXT) }, ...NARROW };
export const Blocks: Story = { args: { item: whole(BLOCKS) } };
export const BlocksDark: Story = { ...Blocks, ...DARK };
export const BlocksNarrow: Story = { ...Blocks, ...NARROW };
export const Bare: Story = {
  args: { item: whole({ description: '', content: '', image: null, services: [], disclaimer: '', related: [] }) },
};

export const UpcomingEvent: Story = { args: { item: whole(EVENT) } };
export const PastEvent: Story = { args: { item: whole({ ...EVENT, has_ended: true }) } };
export const Webinar: Story = { args: { item: whole({ ...EVENT, type: 'webinars', venue: '' }) } };
export const Offer: Story = {
  args: { item: whole({ type: 'offers', ends_at: '2099-03-31T17:00:00Z', terms: 'One loaf per household.' }) },
};
export const GatedReport: Story = { args: { item: preview({ type: 'reports', gated: true }) } };

export const Guide: Story = { args: { item: whole(GUIDE) } };
export const GuidePage: Story = { args: { item: whole(GUIDE), place: { section: 'rescue' } } };
export const LongGuide: Story = { args: { item: whole(LONG_GUIDE), place: { section: 'mixing-2' } } };
export const GuidePageNarrow: Story = { ...GuidePage, ...NARROW };
export const GuidePageDark: Story = { ...GuidePage, ...DARK };
