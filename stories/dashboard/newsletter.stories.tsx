import '../../src/dashboard/ui/theme/theme.ts';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import type { Newsletter } from '../../src/api/contract/newsletter.ts';
import type { ImportReport } from '../../src/api/contract/subscribers.ts';
import { ClickReport } from '../../src/dashboard/features/newsletter/delivery/clicks.tsx';
import { DelayNotice } from '../../src/dashboard/features/newsletter/delivery/delay-notice.tsx';
import { DraftNotice } from '../../src/dashboard/features/newsletter/drafts/draft-notice.tsx';
import type { News } from '../../src/dashboard/features/newsletter/drafts/use-draft.ts';
import { SubjectField } from '../../src/dashboard/features/newsletter/letter/letter-fields.tsx';
import { Findings } from '../../src/dashboard/features/newsletter/own-address/findings.tsx';
import { NewsletterBadge, summaryOf } from '../../src/dashboard/features/newsletter/status.tsx';
import {
  type Answers,
  EncodingQuestion,
  MeaningQuestions,
} from '../../src/dashboard/features/newsletter/subscribers/import-questions.tsx';
import { Report } from '../../src/dashboard/features/newsletter/subscribers/import-report.tsx';
import { NoticeSources } from '../../src/dashboard/features/system/notice-sources.tsx';
import { DataList, DataRow } from '../../src/dashboard/ui/display/data-list.tsx';
import { Stack } from '../../src/dashboard/ui/layout/layout.tsx';

export default { title: 'Dashboard/Newsletter' } satisfies Meta;

const NOBODY = { waiting: 0, sending: 0, sent: 0, skipped: 0, bounced: 0, complained: 0, failed: 0, unknown: 0 };
const PAUSE = { is_paused: true, reason: '550 5.4.5 Daily sending limit exceeded', until: '2031-03-04T10:15:00Z' };
const WAIT = { ...PAUSE, is_paused: false, reason: '452 4.2.2 Mailbox full' };

const newsletter = (subject: string, fields: Partial<Newsletter>): Newsletter => ({
  ...{
    id: subject,
    company_name: 'Portside Dental',
    subject,
    introduction: '',
    content: '',
    clicks: null,
    item_ids: [],
    items: [],
    full_text: false,
    segment: null,
    segment_names: {},
    version: 2,
  },
  ...{ status: 'sent', is_digest: false, outbox_only: false, problem: null, delay: null, receipts: NOBODY },
  ...{ send_at: '2031-03-04T10:00:00Z', created_at: '2031-03-03T09:00:00Z' },
  ...fields,
});

const draft = newsletter('July', { status: 'draft', send_at: null });
const nothing = async (): Promise<void> => {};

export const Statuses: StoryObj = {
  render: () => (
    <DataList label="Newsletters">
      {[
        draft,
        newsletter('June', { status: 'scheduled' }),
        newsletter('May', { status: 'sending', delay: PAUSE, receipts: { ...NOBODY, sent: 500, waiting: 740 } }),
        newsletter('April', { status: 'sending', delay: WAIT, receipts: { ...NOBODY, sent: 1228, waiting: 2 } }),
        newsletter('March', { receipts: { ...NOBODY, sent: 1190, failed: 12 } }),
        newsletter('February', {
          receipts: { ...NOBODY, sent: 1180, bounced: 4, complained: 1 },
          clicks: { people: 94, share: 0.08 },
        }),
      ].map((each) => (
        <DataRow key={each.id} title={each.subject} detail={summaryOf(each, 'UTC')}>
          <NewsletterBadge newsletter={each} />
        </DataRow>
      ))}
    </DataList>
  ),
};

export const WaitingForTheMailServer: StoryObj = {
  render: () => (
    <Stack>
      <DelayNotice delay={PAUSE} timeZone="UTC" onTry={nothing} />
      <DelayNotice delay={WAIT} timeZone="UTC" onTry={nothing} />
    </Stack>
  ),
};

const CLICKED: [label: string, path: string, people: number][] = [
  ['Book a check-up', 'book', 61],
  ['What a crown costs, and why', 'stream/what-a-crown-costs?utm_source=newsletter&utm_medium=email', 40],
  ['', 'team', 1],
  ['Our opening hours', 'hours', 0],
];

export const Clicks: StoryObj = {
  render: () => (
    <Stack>
      <ClickReport
        report={{
          people: 94,
          share: 94 / 1181,
          links: CLICKED.map(([label, path, people]) => ({
            ...{ label, people, share: people / 1181 },
            url: `https://portside.example/${path}`,
          })),
        }}
      />
    </Stack>
  ),
};

export const SubjectWithMergeTags: StoryObj = {
  render: function Subject() {
    const [value, onChange] = useState('See you soon, {{first_name|there}}');
    return <SubjectField {...{ value, onChange }} />;
  },
};

const NEWS: News[] = [
  { kind: 'restored' },
  { kind: 'conflict', theirs: draft },
  { kind: 'updated' },
  { kind: 'deleted' },
];

export const DraftNotices: StoryObj = {
  render: () => (
    <Stack>
      {NEWS.map((news) => (
        <DraftNotice
          key={news.kind}
          draft={{ news, insist: nothing, revert: nothing }}
          busy={false}
          onCompare={nothing}
        />
      ))}
    </Stack>
  ),
};

const report: ImportReport = {
  committed: false,
  columns: [
    { name: 'Email 1', use: 'address' },
    { name: 'Name', use: 'name' },
    { name: 'Status', use: 'opt_out' },
  ],
  encoding: { name: 'windows-1252', examples: ['Ana Peña', 'Zoë Müller'] },
  unknown_values: [{ column: 'C', heading: 'Status', value: 'Member', rows: 1 }],
  added: 1,
  already_subscribed: 0,
  opted_out: 0,
  tags: [{ name: 'Spring fair', people: 1 }],
  tags_left_out: 0,
  sample: [{ email: 'ana@example.com', name: 'Ana Peña' }],
  skipped: [{ row: 3, value: 'zoe@example.com', reason: '“Status” is “Member”, which does not say that they agreed.' }],
};

export const ImportPreview: StoryObj = {
  render: function Preview() {
    const [answers, onAnswer] = useState<Answers>({});
    return (
      <Stack>
        <Report report={report}>
          <EncodingQuestion {...{ report, answers, onAnswer }} />
          <MeaningQuestions {...{ report, answers, onAnswer }} />
        </Report>
      </Stack>
    );
  },
};

export const DomainCheck: StoryObj = {
  render: () => (
    <Stack>
      <Findings
        findings={[
          {
            name: 'SPF',
            verdict: 'missing',
            advice: 'The record does not name Mailgun. Replace it with this one; do not add a second.',
            found: ['v=spf1 mx ~all'],
            record: { name: 'portside.example', value: 'v=spf1 mx include:mailgun.org ~all' },
          },
          {
            name: 'DKIM',
            verdict: 'faulty',
            advice: 'The key at mx._domainkey.portside.example is empty, which means that it was revoked.',
            found: ['k=rsa; p='],
            record: null,
          },
          {
            name: 'DMARC',
            verdict: 'good',
            advice: 'The policy at _dmarc.portside.example is “none”.',
            found: ['v=DMARC1; p=none'],
            record: null,
          },
        ]}
      />
    </Stack>
  ),
};

const source = { bounces: 0, complaints: 0, unmatched: 0, heard_at: null, refusal: null };

export const BouncesAndComplaints: StoryObj = {
  render: () => (
    <Stack>
      <NoticeSources
        sources={[
          {
            ...source,
            provider: 'Postmark',
            url: 'https://content.agency.example/mail-notices/postmark',
            bounces: 31,
            complaints: 1,
            unmatched: 2,
            heard_at: '2026-03-04T10:00:00Z',
          },
          {
            ...source,
            provider: 'Mailgun',
            url: 'https://content.agency.example/mail-notices/mailgun',
            refusal: { reason: 'The signature does not match MAILGUN_WEBHOOK_KEY.', date: '2026-03-04T10:00:00Z' },
          },
        ]}
      />
    </Stack>
  ),
};
