import { ArrowLeft } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import type { Newsletter, ReceiptState } from '../../../api/contract/newsletter.ts';
import { useCompany } from '../../data/company.ts';
import { api } from '../../data/session.ts';
import { reload, useApi } from '../../data/use-api.ts';
import { ask } from '../../ui/ask.tsx';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { DataList, DataRow } from '../../ui/data-list.tsx';
import { Page, Row, Stack } from '../../ui/layout.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { MailFrame } from '../../ui/mail-frame.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Pagination } from '../../ui/pagination.tsx';
import { notifyError } from '../../ui/toast.tsx';
import styles from './newsletter.module.css';
import { NewsletterBadge, recipientsOf, summaryOf } from './status.tsx';
import { amount, useNewsletterHome } from './use-newsletter.ts';

const OUTCOMES: { state: ReceiptState; label: string; meaning: string }[] = [
  { state: 'sent', label: 'Sent', meaning: 'The mail server accepted these.' },
  { state: 'waiting', label: 'Waiting', meaning: 'Their turn has not come, or the mail server asked to try later.' },
  {
    state: 'bounced',
    label: 'Bounced',
    meaning: 'These addresses were refused for good, and get no more newsletters.',
  },
  { state: 'failed', label: 'Failed', meaning: 'The mail server would not take these. They stay subscribed.' },
  {
    state: 'unknown',
    label: 'Uncertain',
    meaning: 'Sending broke off at the last moment. These may have arrived, so they are not repeated.',
  },
  { state: 'skipped', label: 'Skipped', meaning: 'They had left by their turn, or sending was stopped.' },
];

export function Progress({ newsletter, refresh }: { newsletter: Newsletter; refresh: () => unknown }): ReactNode {
  const { id: newsletter_id, subject, status, receipts, outbox_only } = newsletter;
  const params = { newsletter_id };
  const mail = useApi('GET newsletter/{newsletter_id}/mail', { params });
  const isOpen = status === 'scheduled' || status === 'sending';
  const total = recipientsOf(newsletter);

  useEffect(() => {
    if (!isOpen) return;
    const timer = setInterval(() => refresh(), status === 'sending' ? 1500 : 15_000);
    return () => clearInterval(timer);
  }, [isOpen, status, refresh]);

  async function cancel(): Promise<void> {
    const question = {
      title: 'Stop sending?',
      text: 'Those who have not had it yet never will.',
      action: 'Stop sending',
    };
    if (status === 'sending' && !(await ask(question))) return;
    await api('POST newsletter/{newsletter_id}/cancel', { params });
    await reload();
  }

  return (
    <Page
      title={subject}
      description={
        <>
          <NewsletterBadge newsletter={newsletter} /> {summaryOf(newsletter, useCompany().time_zone)}
        </>
      }
      actions={
        <>
          <ButtonLink icon={ArrowLeft} href={useNewsletterHome()}>
            Newsletters
          </ButtonLink>
          {isOpen && (
            <Button onClick={() => cancel().catch(notifyError)}>
              {status === 'sending' ? 'Stop sending' : 'Cancel and edit'}
            </Button>
          )}
        </>
      }
    >
      <div className={styles.columns}>
        <Stack>
          {outbox_only && <Notice tone="warning">No mail server was set, so this only reached the outbox.</Notice>}
          {status === 'scheduled' ? (
            <Notice>
              It goes to whoever is subscribed at that time, with those of its items that are still on the stream.
            </Notice>
          ) : (
            <>
              <progress
                className={styles.progress}
                aria-label="Progress"
                max={total}
                value={total - receipts.waiting - receipts.sending}
              />
              <Receipts newsletter={newsletter} />
            </>
          )}
        </Stack>
        {mail.data && <MailFrame title="The newsletter" html={mail.data.html} tall />}
      </div>
    </Page>
  );
}

function Receipts({ newsletter: { id, receipts, outbox_only, status } }: { newsletter: Newsletter }): ReactNode {
  const [{ state, page }, show] = useState({ state: 'sent' as ReceiptState, page: 1 });
  const query = useApi(
    'GET newsletter/{newsletter_id}/receipts',
    { params: { newsletter_id: id, state, page } },
    { keepPreviousData: true },
  );
  const { mutate } = query;
  const count = receipts[state];
  useEffect(() => {
    if (count > 0 || status === 'sent') void mutate();
  }, [count, status, mutate]);
  const inOutbox = { label: 'In the outbox', meaning: 'The owner can read these under System.' };
  const outcomes = OUTCOMES.map((outcome) =>
    outcome.state === 'sent' && outbox_only ? { ...outcome, ...inOutbox } : outcome,
  );

  return (
    <>
      <Row>
        {outcomes
          .filter((outcome) => receipts[outcome.state] > 0 || outcome.state === state)
          .map((outcome) => (
            <Button
              key={outcome.state}
              aria-pressed={outcome.state === state}
              onClick={() => show({ state: outcome.state, page: 1 })}
            >
              {outcome.label} {amount(receipts[outcome.state])}
            </Button>
          ))}
      </Row>
      <p className="muted">{outcomes.find((outcome) => outcome.state === state)?.meaning}</p>
      <Loaded query={query}>
        {({ items, total_count }) => (
          <>
            {items.length > 0 && (
              <DataList label="Recipients">
                {items.map(({ email, problem }) => (
                  <DataRow key={email} title={email} detail={problem} />
                ))}
              </DataList>
            )}
            <Pagination page={page} total={total_count} onChange={(next) => show({ state, page: next })} />
          </>
        )}
      </Loaded>
    </>
  );
}
