import type { Meta, StoryObj } from '@storybook/react';
import { Pagination } from '../../plugin/components/pagination.tsx';
import { inStream, onHost } from './host.tsx';
import { linkTo } from './samples.ts';

export default {
  title: 'Plugin/Pagination',
  component: Pagination,
  decorators: [inStream, onHost],
  args: { page: 6, pageCount: 12, linkTo },
} satisfies Meta<typeof Pagination>;

type Story = StoryObj<typeof Pagination>;

export const Middle: Story = {};
export const First: Story = { args: { page: 1 } };
export const Last: Story = { args: { page: 12 } };
export const Narrow: Story = { parameters: { host: { width: 328 } } };
