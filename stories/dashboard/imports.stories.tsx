import '../../src/dashboard/ui/theme/theme.ts';
import type { Meta, StoryObj } from '@storybook/react-vite';
import type { BlogImport } from '../../src/api/contract/imports.ts';
import { ImportCard } from '../../src/dashboard/features/imports/import-card.tsx';

export default { title: 'Dashboard/Import' } satisfies Meta;

const PREVIEW: BlogImport = {
  ...{ id: 'a', status: 'previewed', problem: null, file_name: 'portside.xml', copy_images: true },
  ...{
    created_at: '2027-03-15T09:30:00Z',
    handled: 0,
    added: 0,
    redirects: 0,
    unserved_redirects: 0,
    remaining: 0,
    changed: 0,
  },
  contents: {
    ...{
      source: 'WordPress',
      blog_title: 'Portside Dental (fictional)',
      published: 112,
      gated: 0,
      scheduled: 2,
      drafts: 6,
    },
    ...{ images: 340, known: 0, left_out: { pages: 9, comments: 51, trashed: 0, other: 0 }, notes: [] },
  },
};

const story = (fields: Partial<BlogImport>): StoryObj => ({
  render: () => <ImportCard shown={{ ...PREVIEW, ...fields }} />,
});

export const Previewed = story({});
export const Running = story({ status: 'running', handled: 40 });
export const Done = story({ status: 'done', added: 120, redirects: 251 });
export const Failed = story({ status: 'failed', contents: null, problem: 'The file is cut off before its end.' });
