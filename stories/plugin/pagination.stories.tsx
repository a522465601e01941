import type { Meta, StoryObj } from '@storybook/react';
import { Pagination } from '../../plugin/components/pagination.tsx';
import { DARK, NARROW, onHost } from './host.tsx';

export default {
  title: 'Plugin/Pagination',
  component: Pagination,
  decorators: [onHost],
  args: { place: { page: 6 }, pageCount: 12 },
} satisfies Meta<typeof Pagination>;

type Story = StoryObj<typeof Pagination>;

export const Middle: Story = {};
export const First: Story = { args: { place: {} } };
export const Last: Story = { args: { place: { page: 12 } } };
export const Narrow: Story = NARROW;
export const Dark: Story = DARK;
