import { RotateCw } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import type { Newsletter, ReceiptState } from '../../../../api/contract/newsletter.ts';
import { msg } from '../../../../api/messages.ts';
import { t } from '../../../data/language.ts';
import { api } from '../../../data/session.ts';
import { useApi } from '../../../data/use-api.ts';
import { Button } from '../../../ui/buttons/button.tsx';
import { DataList, DataRow } from '../../../ui/display/data-list.tsx';
import { Loaded } from '../../../ui/feedback/loaded.tsx';
import { Row } from '../../../ui/layout/layout.tsx';
import { Pagination } from '../../../ui/layout/pagination.tsx';
import { ask } from '../../../ui/overlays/ask.tsx';
import { ActionButton } from '../action-button.tsx';
import { amount } from '../use-newsletter.ts';

const OUTCOMES: { state: ReceiptState; label: string; meaning: string }[] = [
  { state: 'sent', label: msg('Sent'), meaning: msg('The mail server accepted these.') },
  {
    state: 'waiting',
    label: msg('Waiting'),
    meaning: msg('Their turn has not come, or the mail server asked to try later.'),
  },
  {
    state: 'bounced',
    label: msg('Bounced'),
    meaning: msg('These addresses were refused for good, and get no more newsletters.'),
  },
  {
    state: 'complained',
    label: msg('Marked as spam'),
    meaning: msg('These people reported it as spam, and are unsubscribed.'),
  },
  {
    state: 'failed',
    label: msg('Failed'),
    meaning: msg('The mail server would not take these. They stay subscribed.'),
  },
  {
    state: 'unknown',
    label: msg('Uncertain'),
    meaning: msg('Sending broke off at the last moment. These may have arrived, so they are not repeated.'),
  },
  { state: 'skipped', label: msg('Skipped'), meaning: msg('They had left by their turn, or sending was stopped.') },
];

/** The list opens on the first of these that has anyone in it. */
const MOST_PRESSING: ReceiptState[] = ['failed', 'unknown', 'sent', 'waiting', 'bounced', 'complained', 'skipped'];

export function Receipts({ newsletter: { id, receipts, outbox_only, status } }: { newsletter: Newsletter }): ReactNode {
  const [chosen, show] = useState<{ state: ReceiptState; page: number }>();
  const pressing = MOST_PRESSING.find((each) => receipts[each] > 0) ?? 'sent';
  const { state, page } = chosen && receipts[chosen.state] > 0 ? chosen : { state: pressing, page: 1 };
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
  const inOutbox = { label: t('In the outbox'), meaning: t('The owner can read these under System.') };
  const outcomes = OUTCOMES.map((outcome) =>
    outcome.state === 'sent' && outbox_only
      ? { ...outcome, ...inOutbox }
      : { ...outcome, label: t(outcome.label), meaning: t(outcome.meaning) },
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
      {(state === 'failed' || state === 'unknown') && <SendAgain {...{ id, state, count }} />}
      <Loaded query={query}>
        {({ items, total_count }) => (
          <>
            {items.length > 0 && (
              <DataList label={t('Recipients')}>
                {items.map(({ email, problem }, index) => (
                  <DataRow key={email || index} title={email || t('Someone who has been removed')} detail={problem} />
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

function SendAgain({ id, state, count }: { id: string; state: 'failed' | 'unknown'; count: number }): ReactNode {
  async function resend(): Promise<void> {
    const question = {
      title: t('Send the uncertain copies again?'),
      text: t('Anyone whose first copy did arrive gets the newsletter twice.'),
      action: t('Send again'),
    };
    if (state === 'unknown' && !(await ask(question))) return;
    await api('POST newsletter/{newsletter_id}/resend', { params: { newsletter_id: id }, body: { state, count } });
  }
  return (
    <Row>
      <ActionButton icon={RotateCw} action={resend}>
        {count === 1 ? t('Send this copy again') : t('Send these {count, number} again', { count })}
      </ActionButton>
    </Row>
  );
}
