import type { Meta, StoryObj } from '@storybook/react';
import { Stream } from '../../plugin/components/stream.tsx';
import { onHost } from './host.tsx';
import { BODY, LONG_TEXT, linkTo, teaser, teasers } from './samples.ts';

const place = { page: 1 };

export default {
  title: 'Plugin/Stream',
  component: Stream,
  decorators: [onHost],
  args: { linkTo, screen: { kind: 'list', place, items: teasers, total_count: 42 } },
} satisfies Meta<typeof Stream>;

type Story = StoryObj<typeof Stream>;

export const List: Story = {};
export const ListDark: Story = { parameters: { host: { dark: true } } };
export const ListNarrow: Story = { parameters: { host: { width: 328 } } };
export const ListOnSerifSite: Story = { parameters: { host: { font: 'Georgia, serif', brand: 'gold' } } };
export const Loading: Story = { args: { busy: true } };
export const Empty: Story = { args: { screen: { kind: 'list', place, items: [], total_count: 0 } } };
export const Missing: Story = { args: { screen: { kind: 'missing', place } } };
export const Failed: Story = { args: { screen: { kind: 'failed', place } } };

export const Article: Story = { args: { screen: { kind: 'item', place, item: teaser(), content: BODY } } };
export const ArticleDark: Story = { ...Article, parameters: { host: { dark: true } } };
export const ArticleNarrow: Story = { ...Article, parameters: { host: { width: 328 } } };
export const ArticleLongText: Story = {
  args: { screen: { kind: 'item', place, item: teaser(LONG_TEXT), content: BODY } },
};
export const ArticleGated: Story = {
  args: { screen: { kind: 'item', place, item: teaser({ gated: true }), content: null } },
};
