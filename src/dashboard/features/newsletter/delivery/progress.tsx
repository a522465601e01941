import { ArrowLeft } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import type { Newsletter } from '../../../../api/contract/newsletter.ts';
import { useCompany } from '../../../data/company.ts';
import { t } from '../../../data/language.ts';
import { api } from '../../../data/session.ts';
import { useApi } from '../../../data/use-api.ts';
import { ButtonLink } from '../../../ui/buttons/button.tsx';
import { MailFrame } from '../../../ui/display/mail-frame.tsx';
import { Notice } from '../../../ui/feedback/notice.tsx';
import { notify } from '../../../ui/feedback/toast.tsx';
import { Facts, Page, Stack } from '../../../ui/layout/layout.tsx';
import { ask } from '../../../ui/overlays/ask.tsx';
import { ActionButton } from '../action-button.tsx';
import { LeftOut } from '../left-out.tsx';
import styles from '../newsletter.module.css';
import { SegmentSummary } from '../segments/segment-summary.tsx';
import { NewsletterBadge, recipientsOf, summaryOf } from '../status.tsx';
import { useNewsletterHome } from '../use-newsletter.ts';
import { Clicks } from './clicks.tsx';
import { DelayNotice } from './delay-notice.tsx';
import { Receipts } from './receipts.tsx';

export function Progress({ newsletter, refresh }: { newsletter: Newsletter; refresh: () => unknown }): ReactNode {
  const { id: newsletter_id, subject, status, receipts, outbox_only, delay } = newsletter;
  const { time_zone } = useCompany();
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
      title: t('Stop sending?'),
      text: t('Those who have not had it yet never will.'),
      action: t('Stop sending'),
    };
    if (status === 'sending' && !(await ask(question))) return;
    const seen = status === 'sending' ? status : 'scheduled';
    await api('POST newsletter/{newsletter_id}/cancel', { params, body: { status: seen } });
  }

  async function tryNow(): Promise<void> {
    await api('POST newsletter/{newsletter_id}/resume', { params });
    notify(t('Trying the mail server again'));
  }

  return (
    <Page
      title={subject}
      description={
        <>
          <NewsletterBadge newsletter={newsletter} /> {summaryOf(newsletter, time_zone)}
        </>
      }
      actions={
        <>
          <ButtonLink icon={ArrowLeft} href={useNewsletterHome()}>
            {t('Newsletters')}
          </ButtonLink>
          {isOpen && (
            <ActionButton action={cancel}>
              {status === 'sending' ? t('Stop sending') : t('Cancel and edit')}
            </ActionButton>
          )}
        </>
      }
    >
      <LeftOut newsletter={newsletter} />
      {delay && <DelayNotice delay={delay} timeZone={time_zone} onTry={tryNow} />}
      <div className={styles.columns}>
        <Stack>
          <Facts
            facts={{ [t('To')]: <SegmentSummary segment={newsletter.segment} names={newsletter.segment_names} /> }}
          />
          {outbox_only && (
            <Notice tone="warning">{t('No mail server was set, so this only reached the outbox.')}</Notice>
          )}
          {status === 'scheduled' ? (
            <Notice>
              {t(
                'It goes to whoever is subscribed at that time, with those of its items that are still on the stream.',
              )}
            </Notice>
          ) : (
            <>
              <progress
                className={styles.progress}
                aria-label={t('Progress')}
                max={total}
                value={total - receipts.waiting - receipts.sending}
              />
              {newsletter.clicks && <Clicks id={newsletter_id} />}
              <h2>{t('Recipients')}</h2>
              <Receipts newsletter={newsletter} />
            </>
          )}
        </Stack>
        {mail.data && <MailFrame title={t('The newsletter')} html={mail.data.html} tall />}
      </div>
    </Page>
  );
}
