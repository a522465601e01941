import '../../src/dashboard/ui/theme/theme.ts';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import type { PostingAccount, PostPreview, SocialPost } from '../../src/api/contract/social-posts.ts';
import { AccountPicker } from '../../src/dashboard/features/social/composed/account-picker.tsx';
import { Previews } from '../../src/dashboard/features/social/composed/previews.tsx';

const TEXT = 'We are closed on Monday, and back on Tuesday with fresh rye.';

const ACCOUNTS: PostingAccount[] = [
  { network: 'facebook', account_id: '1', name: 'Mill Bakery', detail: '', connected: true },
  { network: 'instagram', account_id: '2', name: '@millbakery', detail: '', connected: true },
  { network: 'gbp', account_id: '3', name: 'Mill Bakery', detail: '1 Mill Lane', connected: true },
  { network: 'gbp', account_id: '4', name: 'Mill Bakery', detail: '8 Quay Street', connected: false },
];

function picture(id: string, color: string): SocialPost['pictures'][number] {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="600" height="900"><rect width="600" height="900" fill="${color}"/><circle cx="300" cy="450" r="200" fill="white"/></svg>`;
  const url = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  return { id, alt: 'A white circle', image: { url, srcset: '', width: 600, height: 900, card_url: url } };
}

function preview(network: PostPreview['network'], more: Partial<PostPreview> = {}): PostPreview {
  return { network, text: TEXT, length: TEXT.length, limit: 1500, problems: [], is_paused: false, card: null, ...more };
}

export default { title: 'Dashboard/Social posts', component: Previews } satisfies Meta<typeof Previews>;

type Story = StoryObj<typeof Previews>;

export const OnEachNetwork: Story = {
  args: {
    post: {
      accounts: ACCOUNTS.slice(0, 3),
      pictures: [picture('a', 'teal'), picture('b', 'peru')],
      previews: [preview('facebook'), preview('instagram'), preview('gbp')],
    },
  },
};

export const WithProblems: Story = {
  args: {
    post: {
      accounts: ACCOUNTS.slice(0, 2),
      pictures: [],
      previews: [
        preview('facebook', { is_paused: true }),
        preview('instagram', { problems: ['Instagram takes no post without a picture.'] }),
      ],
    },
  },
};

export const ChoosingAccounts: Story = {
  render: function Choosing() {
    const [chosen, setChosen] = useState<SocialPost['accounts']>([]);
    return <AccountPicker accounts={ACCOUNTS} chosen={chosen} onChange={setChosen} />;
  },
};
